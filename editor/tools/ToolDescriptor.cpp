#include "editor/tools/ToolDescriptor.h"

#include "editor/tools/Ruler.h"
#include "editor/tools/ShapeTool.h"
#include "editor/tools/TransformTool.h"

namespace diorama {
namespace {

std::vector<ToolDescriptor>& getMutableTools()
{
    static std::vector<ToolDescriptor> tools;
    return tools;
}

Property describeSnapStep(std::string key, TranslatableString label, TranslatableString tooltip, ValueType type,
                          double ToolSettings::* member)
{
    Property property = describe<ToolSettings>(std::move(key), label, std::move(type), member, member);
    property.tooltip = tooltip.str();
    return property;
}

} // namespace

void registerTool(ToolDescriptor tool)
{
    std::vector<ToolDescriptor>& tools = getMutableTools();
    const auto position = std::ranges::upper_bound(tools, tool.sortOrder, {}, &ToolDescriptor::sortOrder);
    tools.insert(position, std::move(tool));
}

const std::vector<ToolDescriptor>& getTools() { return getMutableTools(); }

const ToolDescriptor& getTool(std::string_view id)
{
    const auto found =
        std::ranges::find_if(getTools(), [&](const ToolDescriptor& tool) { return tool.action.id == id; });
    return found == getTools().end() ? getTools().front() : *found;
}

Property describeToolSetting(std::string key, TranslatableString label, TranslatableString tooltip, ValueType type,
                             const Value& defaultValue)
{
    Property property{.key = std::move(key),
                      .label = label,
                      .type = std::move(type),
                      .defaultValue = defaultValue,
                      .tooltip = tooltip.str()};
    property.get = [name = property.key, defaultValue](const PropertyOwner& owner) {
        const auto& values = static_cast<const ToolSettings&>(owner).toolValues;
        return values.contains(name) ? values.at(name) : defaultValue;
    };
    property.set = [name = property.key](PropertyOwner& owner, const Value& value) {
        static_cast<ToolSettings&>(owner).toolValues[name] = value;
    };
    return property;
}

Property describeGridStep()
{
    return describeSnapStep("gridStep", TranslatableString::tr("Grid"),
                            TranslatableString::tr("The grid's step, in metres"), {ValueKind::Number, 0.001, 1e4},
                            &ToolSettings::gridStep)
        .withStep(0.05);
}

void registerCoreTools()
{
    using enum ToolDescriptor::Click;
    const Property gridStep = describeGridStep();
    const Property angleStep = describeSnapStep("angleStep", TranslatableString::tr("Angle"),
                                                TranslatableString::tr("The step for rotating, in degrees"),
                                                {ValueKind::Number, 0.01, 180}, &ToolSettings::angleStep)
                                   .withStep(0.5);
    const Property scaleStep =
        describeSnapStep("scaleStep", TranslatableString::tr("Scale"), TranslatableString::tr("The step for scaling"),
                         {ValueKind::Number, 0.001, 10}, &ToolSettings::scaleStep);

    registerTool({{"toolSelect", TranslatableString::tr("&Select").str(), "Q", "select"},
                  10,
                  [] { return std::make_unique<Tool>(); },
                  {gridStep},
                  SelectsDeeper});
    registerTool({{std::string{moveToolId}, TranslatableString::tr("&Move").str(), "W", "move"},
                  20,
                  createTransformTool,
                  {gridStep},
                  SelectsDeeper});
    registerTool({{std::string{rotateToolId}, TranslatableString::tr("&Rotate").str(), "E", "rotate"},
                  30,
                  createTransformTool,
                  {gridStep, angleStep},
                  SelectsDeeper});
    registerTool({{std::string{scaleToolId}, TranslatableString::tr("S&cale").str(), "R", "scale"},
                  40,
                  createTransformTool,
                  {gridStep, scaleStep},
                  SelectsDeeper});
    registerTool({{"toolCollider", TranslatableString::tr("Edit C&olliders and Helper Shapes").str(), "T", "collider"},
                  60,
                  createShapeTool,
                  {gridStep}});
    registerTool({{"toolRuler", TranslatableString::tr("R&uler").str(), "M", "ruler"}, 80, createRuler, {gridStep}});
}

} // namespace diorama
