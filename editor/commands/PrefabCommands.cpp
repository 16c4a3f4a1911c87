#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/CoreCommands.h"
#include "editor/operations/OrphanOperations.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/operations/PrefabOperations.h"
#include "model/prefab/OverrideList.h"

namespace diorama {

void registerPrefabCommands()
{
    using enum ValueKind;
    using Context = const CommandContext&;
    const CommandArgument nodes = createNodesArgument();
    const CommandArgument file = requireArgument("file", {String});
    const CommandArgument property = allowArgument("property", {String}, std::string{});
    constexpr auto isInInstance = [](const Node& node) { return findOwningInstance(node) || findHostInstance(node); };
    constexpr auto isInstance = [](const Node& node) { return node.link() != nullptr; };

    registerCommand(
        {.name = "make-prefab",
         .summary = TranslatableString::tr("Turn a subtree into a new prefab, and the node into its instance"),
         .arguments = {requireArgument("node", {Reference}), file},
         .execute = [](Context context) {
             return makePrefab(context.document, std::array{context.arguments.getNodeId("node")},
                               context.arguments.getFile())
                 .value();
         }});
    registerCommand({.name = "apply",
                     .summary = TranslatableString::tr("Write overrides into their prefab"),
                     .arguments = {nodes, property, allowArgument("file", {String})},
                     .execute =
                         [](Context context) {
                             applyNodeOverrides(context.document, context.nodes(),
                                                context.arguments.get<std::string>("property"),
                                                context.arguments.getFile())
                                 .value();
                             return NodeIds{};
                         },
                     .menuEntries = {{.action = {"apply", TranslatableString::tr("&Apply Overrides").str()},
                                      .section = "prefab/overrides",
                                      .acceptsNode = isInInstance}}});
    registerCommand(
        {.name = "revert",
         .summary = TranslatableString::tr("Remove overrides"),
         .arguments = {nodes, property},
         .createEdits =
             [](Context context) {
                 return revert(context.scene(), selectOverrides(context.scene(), context.nodes(),
                                                                context.arguments.get<std::string>("property"))
                                                    .value());
             },
         .menuEntries = {{.action = {"revert", TranslatableString::tr("&Revert Overrides").str(), {}, "reset"},
                          .section = "prefab/overrides",
                          .acceptsNode = isInInstance}}});
    registerCommand(
        {.name = "unpack",
         .summary = TranslatableString::tr("Turn instances into ordinary nodes"),
         .arguments = {nodes, allowArgument("all", {Bool}, false)},
         .execute =
             [](Context context) {
                 return unpack(context.document, context.nodes(), context.arguments.get<bool>("all")).value();
             },
         .menuEntries = {{.action = {"unpack", TranslatableString::tr("&Unpack One Level").str()},
                          .section = "prefab/unpack",
                          .acceptsNode = isInstance},
                         {.action = {"unpackAll", TranslatableString::tr("Unpack &Completely").str()},
                          .section = "prefab/unpack",
                          .createArguments = [](const Document&) { return ValueMap{{"all", true}}; },
                          .acceptsNode = isInstance}}});
    registerCommand(
        {.name = "replace",
         .summary = TranslatableString::tr("Replace nodes with instances of a prefab"),
         .arguments = {nodes, file},
         .execute = [](Context context) {
             return replaceWithPrefab(context.document, context.nodes(), context.arguments.getFile()).value();
         }});
    registerCommand({"retarget",
                     TranslatableString::tr("Move the orphans of a missing node to another node"),
                     {requireArgument("from", {Reference}), requireArgument("to", {Reference})},
                     [](Context context) {
                         return retargetOrphans(context.scene(), context.arguments.getNodeId("from"),
                                                context.arguments.getNodeId("to"));
                     }});
    registerCommand({.name = "discard-orphans",
                     .summary = TranslatableString::tr("Delete overrides, references and values that have no effect"),
                     .arguments = {createNodesArgument(false)},
                     .createEdits =
                         [](Context context) {
                             return discardOrphans(context.scene(), context.arguments.contains("nodes")
                                                                        ? context.nodes()
                                                                        : NodeIds{context.scene().root().id()});
                         },
                     .menuEntries = {{.action = {"discardOrphans", TranslatableString::tr("&Discard Orphans").str()},
                                      .section = "prefab/orphans",
                                      .minSelectionCount = 0}}});
}

} // namespace diorama
