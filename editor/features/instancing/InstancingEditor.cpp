#include "editor/features/instancing/InstancingEditor.h"

#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/NodeTemplate.h"
#include "editor/features/instancing/Scatter.h"
#include "editor/features/instancing/ScatterBrush.h"
#include "model/features/instancing/InstancedMeshComponent.h"

namespace diorama {
namespace {

Result<Value> acceptPositiveFloat(const Value& value)
{
    Result<Value> number = ValueType{ValueKind::Float}.accept(value);
    if (number && number->as<float>() <= 0)
        return Error{TranslatableString::tr("must be greater than 0, got %1").arg(*value.number())};
    return number;
}

Result<EditBatch> createScatterEdits(const CommandContext& context)
{
    const CommandArguments& arguments = context.arguments;
    const ScatterSettings settings{
        arguments.get<float>("radius"),     arguments.get<float>("spacing"),
        arguments.get<float>("turn"),       arguments.get<glm::vec2>("size"),
        arguments.get<bool>("alongNormal"), static_cast<std::uint32_t>(arguments.get<std::int64_t>("seed"))};
    Scatterer scatterer{context.document, *context.scene().require(arguments.getNodeId("node")).value(), settings};
    return scatterer.scatterInstances(arguments.get<glm::vec3>("center"), {0, 1, 0},
                                      static_cast<std::size_t>(arguments.get<std::int64_t>("count")));
}

} // namespace

void registerInstancingEditor()
{
    using enum ValueKind;
    const ScatterSettings defaults;
    const ValueType positiveFloat{.kind = Float, .refine = acceptPositiveFloat};
    registerCommand(
        {"scatter",
         TranslatableString::tr("Scatter copies of a node over surfaces, or fill its instanced mesh"),
         {requireArgument("node", {Reference}), requireArgument("center", {Vec3}),
          requireArgument("count", {Integer, 0, 100'000}), allowArgument("radius", positiveFloat, defaults.radius),
          allowArgument("spacing", positiveFloat, defaults.spacing),
          allowArgument("turn", {Float}, defaults.randomYawDegrees), allowArgument("size", {Vec2}, defaults.size),
          allowArgument("alongNormal", {Bool}, false),
          allowArgument("seed", {Integer, 0}, std::int64_t{defaults.seed})},
         createScatterEdits});
    registerScatterBrush();
    registerNodeTemplate({{"createInstanced", TranslatableString::tr("&Instanced Mesh").str(), {}, "scatter"},
                          "create/geometry",
                          addDefaultComponent<InstancedMeshComponent>});
}

} // namespace diorama
