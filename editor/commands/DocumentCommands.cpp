#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/CoreCommands.h"
#include "editor/core/Strings.h"
#include "editor/operations/Queries.h"
#include "editor/workspace/DocumentSaver.h"
#include "editor/workspace/ExportService.h"
#include "editor/workspace/ImportSettingsService.h"
#include "editor/workspace/MergeService.h"
#include "model/queries/SceneValidation.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

NodeIds executeResolve(const CommandContext& context)
{
    const bool hasNodes = context.arguments.contains("nodes");
    const Selection nodes{hasNodes ? context.nodes() : NodeIds{}};
    std::vector<std::size_t> indices;
    for (const auto& [index, value] : std::views::enumerate(getConflicts(context.scene()))) {
        const Result<Conflict> conflict = Conflict::createFromValue(value);
        if (!hasNodes || (conflict && nodes.contains(conflict->node)))
            indices.push_back(static_cast<std::size_t>(index));
    }
    resolveConflicts(context.document, indices,
                     context.arguments.get<std::string>("keep") == "ours" ? MergeSide::Ours : MergeSide::Theirs)
        .value();
    return {};
}

NodeIds executeFind(const CommandContext& context)
{
    const QString text = toQt(context.arguments.get<std::string>("text"));
    context.host.filterOutliner(text);
    return getIds(findByName(context.scene(), text));
}

NodeIds executePick(const CommandContext& context)
{
    const Ray ray{context.arguments.get<glm::vec3>("origin"), context.arguments.get<glm::vec3>("direction")};
    if (ray.direction == glm::vec3{0})
        throw Error{TranslatableString::tr("a direction cannot be zero")}.at("\"direction\"").at("pick");
    const Hit hit = pickNode(context.scene(), context.document.viewState(), ray);
    return hit ? NodeIds{hit.node->id()} : NodeIds{};
}

NodeIds executeExport(const CommandContext& context)
{
    const CommandArguments& arguments = context.arguments;
    const NodeIds nodes = arguments.contains("nodes") ? context.nodes() : NodeIds{};
    if (arguments.contains("nodes") && nodes.empty())
        throw Error{TranslatableString::tr("expected a list of ids")}.at("\"nodes\"").at("export");
    if (arguments.contains("preset") && (arguments.contains("file") || arguments.contains("nodes")))
        throw Error{TranslatableString::tr("a preset names the file and the nodes itself")}
            .at("\"preset\"")
            .at("export");
    if (!arguments.contains("preset")) std::ignore = arguments["file"];
    const ExportRequest request{arguments.getFile(), arguments.getOr("preset", std::string{}), nodes,
                                arguments.get<bool>("force")};
    for (const std::string& note : exportDocument(context.document, request)->notes)
        context.host.showNote(note);
    return {};
}

NodeIds executeImportSettings(const CommandContext& context)
{
    const CommandArguments& arguments = context.arguments;
    ImportSettings settings = ImportSettings::readForModel(arguments.getFile()).value();
    for (const StructField& field : ImportSettings::getFields())
        if (arguments.contains(field.key)) putKey(settings.values, field.key, arguments[field.key]);
    if (arguments.contains("materials")) {
        const auto createError = [] {
            return Error{TranslatableString::tr("expected an object of material names and paths")}
                .at("\"materials\"")
                .at("import-settings");
        };
        if (!arguments["materials"].getIf<ValueMap>()) throw createError();
        for (const auto& [name, file] : arguments.get<ValueMap>("materials")) {
            const Result<Value> accepted = ValueType{ValueKind::Asset}.accept(file, getRealPath("."));
            if (!accepted) throw createError();
            settings.materials[name] = accepted->as<AssetRef>();
            if (accepted->as<AssetRef>().empty()) settings.materials.erase(name);
        }
    }
    saveImportSettings(context.document.workspace(), arguments.getFile(), settings).value();
    return {};
}

/// Adapts a handler that creates and finds no nodes.
std::function<NodeIds(const CommandContext&)> returnNoNodes(Result<> (*execute)(const CommandContext&))
{
    return [execute](const CommandContext& context) {
        execute(context).value();
        return NodeIds{};
    };
}

} // namespace

void registerDocumentCommands()
{
    using enum ValueKind;
    using Context = const CommandContext&;
    const auto addCommand = [](std::string name, TranslatableString summary, std::vector<CommandArgument> arguments,
                               std::function<NodeIds(Context)> execute) {
        registerCommand({.name = std::move(name),
                         .summary = summary,
                         .arguments = std::move(arguments),
                         .execute = std::move(execute)});
    };
    addCommand("resolve", TranslatableString::tr("Resolve merge conflicts to one side"),
               {requireArgument("keep", createEnumType({"ours", "theirs"})), createNodesArgument(false)},
               executeResolve);
    addCommand("find", TranslatableString::tr("List the nodes whose names contain a text"),
               {requireArgument("text", {String})}, executeFind);
    addCommand("pick", TranslatableString::tr("Find the nearest node along a ray"),
               {requireArgument("origin", {Vec3}), requireArgument("direction", {Vec3})}, executePick);
    addCommand("undo", TranslatableString::tr("Undo the last step"), {},
               returnNoNodes([](Context context) { return context.document.undo(); }));
    addCommand("redo", TranslatableString::tr("Redo the last undone step"), {},
               returnNoNodes([](Context context) { return context.document.redo(); }));
    addCommand(
        "save", TranslatableString::tr("Save the scene and its changed prefabs"), {allowArgument("file", {String})},
        returnNoNodes([](Context context) { return saveDocument(context.document, context.arguments.getFile()); }));
    addCommand("export", TranslatableString::tr("Write a glTF or a level"),
               {allowArgument("file", {String}), createNodesArgument(false), allowArgument("preset", {String}),
                allowArgument("force", {Bool}, false)},
               executeExport);
    std::vector settingsArguments{requireArgument("file", {String})};
    for (const StructField& field : ImportSettings::getFields())
        settingsArguments.push_back(allowArgument(field.key, field.type));
    settingsArguments.push_back(allowArgument("materials", {Any}));
    addCommand("import-settings", TranslatableString::tr("Change the import settings of a model"), settingsArguments,
               executeImportSettings);
    addCommand("view", TranslatableString::tr("Set up the viewport of the window"),
               {allowArgument("eye", {Vec3}), allowArgument("target", {Vec3}), allowArgument("plain", {Bool}),
                allowArgument("size", {Vec2})},
               returnNoNodes([](Context context) { return context.host.setView(context.arguments); }));
    addCommand("screenshot", TranslatableString::tr("Save an image of the window"), {requireArgument("file", {String})},
               returnNoNodes([](Context context) { return context.host.saveScreenshot(context.arguments.getFile()); }));
    addCommand("quit", TranslatableString::tr("End the script"), {}, [](Context) { return NodeIds{}; });
}

} // namespace diorama
