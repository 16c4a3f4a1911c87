// Comparing, merging and recovering files.
#include "app/cli/Command.h"
#include "app/cli/Git.h"
#include "editor/core/Strings.h"
#include "editor/workspace/DocumentSaver.h"
#include "editor/workspace/MergeService.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/Recovery.h"
#include "editor/workspace/Workspace.h"
#include "model/queries/SceneValidation.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/merge/Diff.h"
#include "serialization/merge/Merge.h"
#include <QCoreApplication>
#include <QDateTime>
#include <QStandardPaths>
#include <format>
#include <iostream>

namespace diorama {

namespace {
/// The types of the project around `sceneFile`; the built-in ones if it has none, or if it cannot be read.
std::shared_ptr<const ComponentTypes> readProjectTypes(const Path& sceneFile)
{
    const Result<Project> project = readProject(findProject(sceneFile));
    return project ? project->types : Project{}.types;
}

/// The tables are never freed: the process is about to exit. Git passes /dev/null for a missing file.
const std::vector<NodeTable>& readTables(const std::vector<Path>& files,
                                         const std::shared_ptr<const ComponentTypes>& builtins)
{
    static auto* const tables = new std::vector<NodeTable>;
    for (const Path& file : files)
        tables->push_back(file == "/dev/null" ? NodeTable{}
                                              : NodeTable::parse(readFile(file).value(), file, builtins).value());
    return *tables;
}

void requireNodes(const NodeTable& table, const Path& file)
{
    if (table.rows.empty())
        throw Error{TranslatableString::tr("the text ends early; it is empty or cut off")}.at(getDisplayPath(file));
}

Status reportConflicts(const NodeTable& table, const std::string& name)
{
    const Value* conflicts = findKey(table.keys, conflictsKey);
    if (!conflicts || !conflicts->getIf<ValueList>()) return Status::Success;
    std::unordered_map<std::string_view, const NodeRow*> rows;
    for (const NodeRow& row : table.rows)
        rows.emplace(row.id, &row);
    const auto getName = [&](const NodeId& id) {
        const ValueMap members = rows.contains(id) ? rows.at(id)->members() : ValueMap{};
        const Value* nameValue = findKey(members, "name");
        return toJsonText(id) +
               (nameValue && nameValue->getIf<std::string>() ? " (" + nameValue->as<std::string>() + ')' : "");
    };
    for (const Value& value : conflicts->as<ValueList>()) {
        if (const Result<Conflict> conflict = Conflict::createFromValue(value))
            printError(TranslatableString::tr("%1: node %2: conflict over %3; ours: %4; theirs: %5")
                           .arg(name, getName(conflict->node), conflict->describeSubject(),
                                conflict->describe(MergeSide::Ours, getName),
                                conflict->describe(MergeSide::Theirs, getName)));
    }
    printError(TranslatableString::tr("open %1 in the editor to keep ours or theirs").arg(name));
    return Status::Refused;
}

void addGitAttributes(const Path& root, const Path& file)
{
    std::string text = FileStamp::readFromFile(file).exists() ? readFile(file).value() : "";
    for (const std::string suffix : {".scene.json", ".prefab.json"}) {
        const auto isInEffect = [&] {
            const std::string name = "any" + suffix;
            return runGit(root, {"check-attr", "merge", "diff", "--", name}).value() ==
                   std::format("{0}: merge: diorama\n{0}: diff: diorama", name);
        };
        // The line may be commented out, or be overridden by a later one.
        const std::string line = '*' + suffix + " merge=diorama diff=diorama";
        if (('\n' + text).contains('\n' + line) && isInEffect()) continue;
        text += (text.empty() || text.ends_with('\n') ? "" : "\n") + line + '\n';
        writeFile(file, text).value();
        if (!isInEffect())
            throw Error{
                TranslatableString::tr("another attributes file, such as .git/info/attributes, overrides \"%1\"")
                    .arg(line)}
                .at(getDisplayPath(file));
    }
}
} // namespace

Status runDiff(const Arguments& arguments)
{
    // As git's driver it is given the path, and then a file, an id and a mode for each version.
    const std::vector<Path>& input = arguments.files;
    const bool forGit = arguments.has("git");
    if (forGit && input.size() == 1) return Status::Success; // not merged yet
    if (input.size() < (forGit ? 7 : 2))
        throw createUsageError(TranslatableString::tr("a file argument is missing").str());
    if (!forGit && input.size() > 2) throw createUsageError(TranslatableString::tr("too many file arguments").str());
    const std::vector<Path> files = forGit ? std::vector{input[1], input[4]} : input;
    if (forGit) std::cout << "diorama diff " << toJsonText(input[0].string()) << '\n';

    const auto builtins = getUnshadowedBuiltins({readProjectTypes(input[0]), readProjectTypes(files[1])});
    const Result<const std::vector<NodeTable>*> tables = catchError([&] { return &readTables(files, builtins); });
    if (!tables && forGit) {
        printError(tables.error().message());
        return Status::Success; // git would stop at this file
    }
    for (std::size_t i = 0; i < files.size() && !forGit; ++i)
        if (files[i] != "/dev/null") requireNodes(tables.value()->at(i), files[i]);
    const std::vector<Difference> differences = diff(tables.value()->front(), tables.value()->back(), *builtins);
    for (const Difference& difference : differences)
        std::cout << (arguments.has("json") ? difference.json() : difference.formatLine()) << '\n';
    return differences.empty() || forGit ? Status::Success : Status::Refused;
}

Status runMerge(const Arguments& arguments)
{
    const std::vector<Path>& files = arguments.files;
    const Path output = arguments.has("output") ? Path{arguments.value("output")} : files[1];
    if (getRealPath(output) != getRealPath(files[1])) checkSceneOutput(output).value();
    // As git's driver, it is given temporary files, and the scene's path in the working tree as the name.
    const bool isDriver = arguments.has("name");
    const std::string name = isDriver ? arguments.value("name") : getDisplayPath(output);
    const Path sceneFile = isDriver ? Path{name} : output;
    const std::shared_ptr<const ComponentTypes> projectTypes = readProjectTypes(sceneFile);
    const auto builtins = getUnshadowedBuiltins({projectTypes, readProjectTypes(files[1])});
    static auto* const inputs = new std::array<MergeInput, 3>; // never freed, as the process is about to end
    for (auto&& [input, file] : std::views::zip(*inputs, files)) {
        input = {file, file == "/dev/null" ? "" : readFile(file).value(), {}};
        input.table = NodeTable::parse(input.text, file, builtins).value();
        if (&input != inputs->data()) requireNodes(input.table, file);
    }
    // Only a project that declares a type could have renamed it or its fields.
    const bool hasProjectTypes = !std::ranges::all_of(projectTypes->all(), &ComponentType::builtin);
    std::vector<std::shared_ptr<const ComponentTypes>> theirTypes;
    if (auto types = isDriver && hasProjectTypes ? findCommittedTypes(files[2], sceneFile) : nullptr)
        theirTypes.push_back(std::move(types));
    static const auto* const merged = new Result<NodeTable>{mergeFiles(*inputs, sceneFile, std::move(theirTypes))};
    const Result<std::string> text = *merged ? (*merged)->text() : merged->error();
    if (!text) throw text.error().at(TranslatableString::tr("%1 was not written").arg(name));
    writeFile(output, text.value()).value();

    return reportConflicts(merged->value(), name);
}

Status runGitSetup(const Arguments& arguments)
{
    const Path repositoryRoot =
        runGit(arguments.files.empty() ? "." : arguments.files.front(), {"rev-parse", "--show-toplevel"}).value();
    // Git passes the command to a shell. The bare name survives an update, so it is used if it resolves to this
    // executable.
    QString executable = QCoreApplication::applicationFilePath();
    executable = getRealPath(toPath(QStandardPaths::findExecutable("diorama"))) == toPath(executable)
                     ? "diorama"
                     : '\'' + executable.replace('\'', "'\\''") + '\'';
    runGit(repositoryRoot, {"config", "merge.diorama.name", "Diorama scenes, merged by node"}).value();
    runGit(repositoryRoot, {"config", "merge.diorama.driver",
                            QString{executable}.replace('%', "%%").toStdString() + " merge --name %P -- %O %A %B"})
        .value();
    runGit(repositoryRoot, {"config", "diff.diorama.command", executable.toStdString() + " diff --git --"}).value();

    const Path file = repositoryRoot / ".gitattributes";
    addGitAttributes(repositoryRoot, file);
    std::cout << TranslatableString::tr(
                     "Git now merges and compares scenes by node here. Commit %1, and run this once in each clone.")
                     .arg(getDisplayPath(file))
              << '\n';
    return Status::Success;
}

Status runRecover(const Arguments& arguments)
{
    const std::vector<RecoveryEntry> entries = RecoveryEntry::find();
    if (arguments.files.empty()) {
        for (const RecoveryEntry& entry : entries) {
            const std::string time = QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(entry.time))
                                         .toString(Qt::ISODate)
                                         .toStdString();
            std::cout << toJsonText(ValueMap{{"id", entry.id},
                                             {"file", entry.file.empty() ? Value{} : Value{entry.file.string()}},
                                             {"time", time},
                                             {"fileChanged", entry.fileChanged}})
                      << '\n';
        }
        return Status::Success;
    }
    const auto entry = std::ranges::find(entries, arguments.files.front().string(), &RecoveryEntry::id);
    if (entry == entries.end())
        throw Error{TranslatableString::tr("there is no unsaved work with this id")}.at(
            arguments.files.front().string());
    if (arguments.has("discard") && !arguments.has("output")) {
        entry->discard();
        return Status::Success;
    }

    const Path output = getRealPath(arguments.value("output"));
    checkNewScene(output, arguments, isMaterialFile(entry->file.string()));
    Workspace workspace;
    workspace.options().prebuildsBvh = false;
    Document& document = *recoverDocument(workspace, *entry, nullptr).value();
    const Document* material = isMaterialFile(entry->file.string()) ? workspace.documents().find(entry->file) : nullptr;
    if (material)
        writeFile(output, material->text(JsonWriter{output.parent_path()})).value();
    else
        saveDocument(document, output).value();
    if (arguments.has("discard")) entry->discard();
    return reportConflicts(NodeTable::createFromScene(document.scene(), document.directory()), getDisplayPath(output));
}

} // namespace diorama
