#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/CoreCommands.h"
#include "editor/operations/Arrays.h"
#include "editor/operations/DropToFloor.h"
#include "editor/operations/PlacementOperations.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "model/core/Limits.h"
#include "model/math/Rotation.h"
#include "model/queries/Bounds.h"

namespace diorama {
namespace {

ValueType createAxisType() { return createEnumType({"x", "y", "z"}); }

int getAxisArgument(const CommandContext& context) { return context.arguments.get<std::string>("axis").front() - 'x'; }

Result<EditBatch> createLookAtEdits(const CommandContext& context)
{
    const Value& target = context.arguments["target"];
    if (const auto* id = target.getIf<std::string>())
        return aimAt(context.scene(), context.nodes(), getPivot(*context.scene().require(*id).value()));
    const Result<Value> point = ValueType{ValueKind::Vec3}.accept(target);
    if (!point) return point.error().at("\"target\"").at("lookAt");
    return aimAt(context.scene(), context.nodes(), point->as<glm::vec3>());
}

ValueMap createLookAtArguments(const Document& document)
{
    const NodeIds& selected = document.selection().ids();
    return {{"nodes", ValueList(selected.begin(), selected.end() - 1)}, {"target", selected.back()}};
}

void registerAlignCommands()
{
    CommandDescriptor alignCommand{
        "align",
        TranslatableString::tr("Align the bounds of nodes with those of the last one"),
        {createNodesArgument(), allowArgument("axis", createAxisType(), std::string{"x"}),
         allowArgument("edge", createEnumType({"center", "min", "max"}), std::string{"center"})},
        [](const CommandContext& context) {
            const auto& edge = context.arguments.get<std::string>("edge");
            return align(context.scene(), context.nodes(), getAxisArgument(context),
                         edge == "center" ? Edge::Center : (edge == "min" ? Edge::Min : Edge::Max));
        }};
    CommandDescriptor distributeCommand{
        "distribute",
        TranslatableString::tr("Space nodes evenly between the outermost two"),
        {createNodesArgument(), allowArgument("axis", createAxisType(), std::string{"x"})},
        [](const CommandContext& context) {
            return distribute(context.scene(), context.nodes(), getAxisArgument(context));
        }};
    const std::array<std::pair<std::string, TranslatableString>, 3> edges{
        {{"min", TranslatableString::tr("Align Min %1")},
         {"center", TranslatableString::tr("Align Centre %1")},
         {"max", TranslatableString::tr("Align Max %1")}}};
    for (const auto& [axis, letter] :
         std::array<std::pair<std::string, std::string>, 3>{{{"x", "X"}, {"y", "Y"}, {"z", "Z"}}}) {
        for (const auto& [index, edge] : std::views::enumerate(edges))
            alignCommand.menuEntries.push_back(
                {{"align" + letter + std::to_string(index), edge.second.arg(letter)},
                 "arrange/align" + letter,
                 [values = ValueMap{{"axis", axis}, {"edge", edge.first}}](const Document&) { return values; },
                 2});
        distributeCommand.menuEntries.push_back(
            {{"distribute" + letter, TranslatableString::tr("Distribute Along %1").arg(letter)},
             "arrange/distribute",
             [values = ValueMap{{"axis", axis}}](const Document&) { return values; },
             3});
    }
    registerCommand(std::move(alignCommand));
    registerCommand(std::move(distributeCommand));
}

/// An array's `count` is one integer, or for a grid one for each axis.
Result<Value> acceptArrayCount(const Value& value)
{
    return value.number() ? ValueType{ValueKind::Integer, 0, static_cast<double>(limits::nodes - 1)}.accept(value)
                          : ValueType{ValueKind::Vec3}.accept(value);
}

Result<EditBatch> createArrayEdits(const CommandContext& context)
{
    const CommandArguments& arguments = context.arguments;
    const auto& kind = arguments.get<std::string>("kind");
    using enum ArrayLayout::Kind;
    ArrayLayout layout{.kind = kind == "linear" ? Linear : (kind == "grid" ? Grid : Radial),
                       .center = arguments.get<glm::vec3>("center"),
                       .axis = getAxisArgument(context),
                       .sweepDegrees = arguments.get<float>("sweep")};
    const bool usesCounts = layout.kind == Grid && arguments.contains("counts");
    const Result<Value> count = ValueType{layout.kind == Grid ? ValueKind::Vec3 : ValueKind::Integer}.accept(
        arguments[usesCounts ? "counts" : "count"]);
    if (!count) return count.error().at("\"count\"").at("array");
    if (layout.kind == Grid)
        layout.counts = glm::clamp(count->as<glm::vec3>(), 0.0F, 1e9F);
    else
        layout.counts.x = static_cast<int>(count->as<std::int64_t>());
    if (layout.kind != Radial) layout.offset = arguments.get<glm::vec3>("offset");
    return createArray(context.scene(), context.nodes(), layout);
}

/// By default the copies touch, and a row runs along the longer side of the selection.
void updateArrayDialogValues(const Document& document, ValueMap& values, std::string_view changedKey)
{
    if (!changedKey.empty() && changedKey != "kind") return;
    const std::vector<const Node*> nodes = Selection{CommandArguments{values}.getNodeIds()}.nodes(document.scene());
    BoundingBox box;
    for (const Node* node : nodes)
        box.add(computeVisibleBounds(*node));
    glm::vec3 size{};
    for (int axis = 0; axis < 3; ++axis)
        size[axis] = box.size()[axis] > 0 ? roundNoise(box.size()[axis], 1e-3) : 1;
    const std::string kind = findKey(values, "kind")->as<std::string>();
    putKey(values, "offset",
           kind == "grid" ? size : (size.z > size.x ? glm::vec3{0, 0, size.z} : glm::vec3{size.x, 0, 0}));
    putKey(values, "count", std::int64_t{kind == "radial" ? 8 : 3});
    if (!changedKey.empty()) return;
    putKey(values, "counts", glm::vec3{3, 1, 3});
    putKey(values, "center",
           glm::round(glm::vec3{getPivot(*nodes.back())} - glm::vec3{0, 0, std::max(size.x, size.z) * 2}));
}

void registerArrayCommand()
{
    using enum ValueKind;
    using Arguments = const CommandArguments&;
    const auto showIf = [](CommandArgument argument, bool (*isRelevant)(Arguments)) {
        argument.isRelevant = isRelevant;
        return argument;
    };
    constexpr auto isRadial = [](Arguments arguments) { return arguments.get<std::string>("kind") == "radial"; };
    const ValueType kind{.kind = Enum,
                         .choices = {{"linear", TranslatableString::tr("Row")},
                                     {"grid", TranslatableString::tr("Grid")},
                                     {"radial", TranslatableString::tr("Ring")}}};
    registerCommand(
        {.name = "array",
         .summary = TranslatableString::tr("Copy nodes in a row, a grid or a ring"),
         .arguments =
             {createNodesArgument(),
              allowArgument("kind", kind, std::string{"linear"}, TranslatableString::tr("Shape")),
              showIf(allowArgument("count", {.kind = Integer, .min = 1, .max = 1e6, .refine = acceptArrayCount}, {},
                                   TranslatableString::tr("Count")),
                     [](Arguments arguments) { return arguments.get<std::string>("kind") != "grid"; }),
              showIf(allowArgument("counts", {Vec3, 1, 1e6}, {}, TranslatableString::tr("Counts")),
                     [](Arguments arguments) { return arguments.get<std::string>("kind") == "grid"; }),
              showIf(allowArgument("offset", {Vec3}, {}, TranslatableString::tr("Offset")),
                     [](Arguments arguments) { return arguments.get<std::string>("kind") != "radial"; }),
              showIf(allowArgument("center", {Vec3}, glm::vec3{0}, TranslatableString::tr("Centre")), isRadial),
              showIf(allowArgument("sweep", {Float}, 360.0F, TranslatableString::tr("Sweep")), isRadial),
              showIf(allowArgument("axis", createAxisType(), std::string{"y"}, TranslatableString::tr("Axis")),
                     isRadial)},
         .createEdits = createArrayEdits,
         .menuEntries = {{.action = {"array", TranslatableString::tr("Make an Arra&y…").str(), "Ctrl+Shift+D"},
                          .section = "arrange/generate",
                          .opensDialog = true}},
         .updateDialogValues = updateArrayDialogValues});
}

} // namespace

void registerTransformCommands()
{
    using enum ValueKind;
    using Context = const CommandContext&;
    const CommandArgument nodes = createNodesArgument();

    registerCommand(
        {.name = "drop",
         .summary = TranslatableString::tr("Lower each subtree until it touches a surface"),
         .arguments = {nodes},
         .createEdits =
             [](Context context) {
                 return dropToFloor(context.scene(), context.document.viewState(), context.nodes());
             },
         .menuEntries = {{{"dropToFloor", TranslatableString::tr("&Drop to the Floor").str(), "End", "surface"},
                          "arrange/place"}}});
    registerCommand({"move",
                     TranslatableString::tr("Translate nodes in world space"),
                     {nodes, requireArgument("by", {Vec3}), allowArgument("children", {Bool}, true)},
                     [](Context context) {
                         return moveNodes(context.scene(), context.nodes(), context.arguments.get<glm::vec3>("by"),
                                          context.arguments.get<bool>("children") ? Children::Follow : Children::Stay);
                     }});
    registerCommand({.name = "lookAt",
                     .summary = TranslatableString::tr("Rotate nodes to face a point or a node"),
                     .arguments = {nodes, requireArgument("target", {Any})},
                     .createEdits = createLookAtEdits,
                     .menuEntries = {{{"aim", TranslatableString::tr("Ai&m at the Active Node").str()},
                                      "arrange/rotate",
                                      createLookAtArguments,
                                      2}}});
    registerAlignCommands();
    registerArrayCommand();
}

} // namespace diorama
