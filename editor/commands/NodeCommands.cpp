#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/CoreCommands.h"
#include "editor/operations/Clipboard.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/operations/TreeOperations.h"
#include "editor/workspace/Workspace.h"
#include "model/scene/Traversal.h"
#include "serialization/scene/NodeReader.h"

namespace diorama {
namespace {

/// Calls `read` with the argument `key` as JSON.
template <class Read> auto readJsonArgument(const CommandContext& context, const char* key, const Read& read)
{
    const std::string text = toJsonText(ValueMap{{key, context.arguments[key]}});
    JsonDocument document{text, {}};
    NodeReader reader{context.document.types(), context.document.directory()};
    return read(reader, document.parse()[key]);
}

std::size_t getIndexArgument(const CommandContext& context)
{
    return context.arguments.contains("index") ? static_cast<std::size_t>(context.arguments.get<std::int64_t>("index"))
                                               : Node::atEnd;
}

Result<EditBatch> createAddEdits(const CommandContext& context)
{
    NodeRecord record = readJsonArgument(
        context, "node", [](NodeReader& reader, Json json) { return reader.readNode(json, NodeReader::Id::Optional); });
    if (const PrefabLink* link = record.node->link())
        context.document.workspace().prefabs().loadSource(link->source).value();
    const NodeId parent = record.parent.empty() ? context.scene().root().id() : record.parent;
    return addNode(context.scene(), std::move(record.node), parent, getIndexArgument(context));
}

Result<EditBatch> createAddComponentEdits(const CommandContext& context)
{
    return readJsonArgument(context, "component", [&](NodeReader& reader, Json json) {
        const std::unique_ptr<Component> component = reader.readComponent(json);
        // A file may contain a value that no longer fits its field, but a script must not create one.
        for (const auto& [key, value] : component->unknownKeys()) {
            if (const Property* property = findProperty(component->type().properties, key))
                json[key.c_str()].check(property->type.accept(value));
        }
        return addComponent(context.scene(), context.nodes(), *component, !json["id"]);
    });
}

Result<EditBatch> createRemoveComponentEdits(const CommandContext& context)
{
    return readJsonArgument(context, "component", [&](NodeReader& /*reader*/, Json json) {
        const bool isObject = json.kind() == Json::Kind::Object;
        return removeComponent(context.scene(), context.nodes(),
                               std::string{isObject ? json["id"].stringOr(json["type"].stringOr({})) : json.string()});
    });
}

} // namespace

void registerNodeCommands()
{
    using enum ValueKind;
    using Context = const CommandContext&;
    const CommandArgument nodes = createNodesArgument();
    const CommandArgument index = allowArgument("index", {Integer, 0});

    registerCommand({"add",
                     TranslatableString::tr("Add a node, written as in a scene file"),
                     {requireArgument("node", {Any}), index},
                     createAddEdits});
    registerCommand(
        {.name = "duplicate",
         .summary = TranslatableString::tr("Copy subtrees next to themselves"),
         .arguments = {nodes},
         .createEdits = [](Context context) { return duplicate(context.scene(), context.nodes()); },
         .menuEntries = {{{"duplicate", TranslatableString::tr("D&uplicate").str(), "Ctrl+D"}, "edit/nodes"}}});
    registerCommand(
        {.name = "remove",
         .summary = TranslatableString::tr("Delete subtrees"),
         .arguments = {nodes},
         .createEdits = [](Context context) { return removeNodes(context.scene(), context.nodes()); },
         .menuEntries = {{{"delete", TranslatableString::tr("&Delete").str(), "Del", "delete"}, "edit/nodes"}}});
    registerCommand({.name = "select",
                     .summary = TranslatableString::tr("Select nodes; the last is the active one"),
                     .arguments = {nodes},
                     .execute = [](Context context) {
                         context.document.select(Selection{getIds(resolveNodes(context.scene(), context.nodes()))});
                         return NodeIds{};
                     }});
    registerCommand(
        {.name = "group",
         .summary = TranslatableString::tr("Move nodes under a new parent at their centre"),
         .arguments = {nodes, allowArgument("name", {String}, std::string{"Group"})},
         .createEdits =
             [](Context context) {
                 return group(context.scene(), context.nodes(), GroupOrigin::Center,
                              context.arguments.get<std::string>("name"));
             },
         .menuEntries = {{{"group", TranslatableString::tr("&Group").str(), "Ctrl+G", "folder"},
                          "edit/hierarchy",
                          [](const Document&) { return ValueMap{{"name", TranslatableString::tr("Group").str()}}; }}}});
    registerCommand({.name = "detach",
                     .summary = TranslatableString::tr("Move nodes to the root, keeping their world transforms"),
                     .arguments = {nodes},
                     .createEdits = [](Context context) { return detachToRoot(context.scene(), context.nodes()); },
                     .menuEntries = {{{"detach", TranslatableString::tr("Detach &from Parent").str(), "Ctrl+Shift+G"},
                                      "edit/hierarchy"}}});
    registerCommand({"reparent",
                     TranslatableString::tr("Move nodes under another parent"),
                     {nodes, requireArgument("parent", {Reference}), index,
                      allowArgument("keep", createEnumType({"world", "local"}), std::string{"world"})},
                     [](Context context) {
                         const Keep keep =
                             context.arguments.get<std::string>("keep") == "world" ? Keep::World : Keep::Local;
                         return reparent(context.scene(), context.nodes(), context.arguments.getNodeId("parent"), keep,
                                         getIndexArgument(context));
                     }});
    registerCommand({"set",
                     TranslatableString::tr("Set a property, one axis of it, or a field of a struct"),
                     {nodes, requireArgument("property", {String}), requireArgument("value", {Any})},
                     [](Context context) {
                         return setProperty(context.scene(), context.nodes(),
                                            context.arguments.get<std::string>("property"), context.arguments["value"],
                                            context.document.directory());
                     }});
    registerCommand({"add-component",
                     TranslatableString::tr("Add a component, written as in a scene file"),
                     {nodes, requireArgument("component", {Any})},
                     createAddComponentEdits});
    registerCommand({"remove-component",
                     TranslatableString::tr("Remove the component with an id"),
                     {nodes, requireArgument("component", {Any})},
                     createRemoveComponentEdits});
}

} // namespace diorama
