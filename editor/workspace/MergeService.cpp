#include "editor/workspace/MergeService.h"

#include "editor/workspace/AssetPathRemapper.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/MoveHistory.h"
#include "editor/workspace/Recovery.h"
#include "model/prefab/PrefabSnapshot.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/merge/Merge.h"
#include "serialization/scene/SceneReader.h"

namespace diorama {
namespace {

/// Paths in the merged tables are relative to `directory`.
MergeContext createMergeContext(Workspace& workspace, const Path& directory,
                                std::shared_ptr<const ComponentTypes> types)
{
    const auto findParentTarget = [&workspace, directory](const std::string& source,
                                                          std::string_view target) -> std::optional<std::string> {
        const std::shared_ptr<const PrefabSnapshot> snapshot =
            workspace.prefabs().findSnapshot(AssetRef{source, directory});
        const std::optional<IdMatch> match = snapshot ? snapshot->resolveTarget(target) : std::nullopt;
        if (!match) return std::nullopt;
        return match->id != target ? match->id : snapshot->entries()[snapshot->find(target)->parent].target;
    };
    const auto findPrefabNode = [&workspace, directory](const std::string& source, std::string_view target) {
        const auto snapshot = workspace.prefabs().findSnapshot(AssetRef{source, directory});
        const PrefabSnapshot::Entry* entry = snapshot ? snapshot->find(target) : nullptr;
        return entry ? entry->node : nullptr;
    };
    return {{std::move(types)}, findParentTarget, findPrefabNode};
}

void replaceDocumentTable(Document& document, const NodeTable& table, TranslatableString label, Document& historyOwner)
{
    const Path file = document.path().empty() ? document.directory() / "untitled" : document.path();
    replaceDocumentContent(
        document, parseDocumentText(document.workspace(), table.text().value(), file, document.sharedTypes()).value(),
        label, &historyOwner);
}

/// Rewrites the paths of `input` as the moves that only `movedTable` records would have.
void rebaseMovedInput(MergeInput& input, const NodeTable& movedTable, const Path& directory, const Project& project)
{
    const MoveSequence sequence = readFileMoves(movedTable.keys, directory, countFileMoves(input.table.keys));
    if (input.table.rows.empty() || sequence.moves.empty()) return;
    const std::unique_ptr<Scene> scene =
        parseScene(input.text, sequence.firstDirectory / input.file.filename(), {project.types}).value();
    for (const FileMove& move : sequence.moves)
        AssetPathRemapper{move.from, move.to}.rewriteSubtree(scene->root());
    scene->setUnknownKey(movesKey, *findKey(movedTable.keys, movesKey));
    input.table = NodeTable::createFromScene(*scene, directory);
}

} // namespace

Result<NodeTable> parseDocumentVersion(const Document& document, std::string_view text, const Path& file)
{
    if (text.empty()) return NodeTable{};
    return catchError([&] {
        return NodeTable::createFromScene(*parseScene(text, file, {document.sharedTypes()}).value(),
                                          document.path().parent_path());
    });
}

Result<> mergeWithDisk(Document& document, Document& historyOwner)
{
    Workspace& workspace = document.workspace();
    workspace.cancelTransaction();
    return catchError([&] {
        const Path& file = document.path();
        const FileStamp stamp = FileStamp::readFromFile(file);
        std::string text = readFile(file).value();
        const std::string_view baseText = document.savedText() ? *document.savedText() : std::string_view{};
        const NodeTable merged = merge(parseDocumentVersion(document, baseText, file).value(),
                                       NodeTable::createFromScene(document.scene(), document.directory()),
                                       parseDocumentVersion(document, text, file).value(),
                                       createMergeContext(workspace, document.directory(), document.sharedTypes()))
                                     .value();
        replaceDocumentTable(document, merged, TranslatableString::tr("Merge with the file"), historyOwner);
        document.setFileVersion(stamp, std::move(text));
        document.localUndoStack().resetClean();
        workspace.publish();
    });
}

Result<> resolveConflicts(Document& document, std::span<const std::size_t> indices, MergeSide side)
{
    document.workspace().cancelTransaction();
    return catchError([&] {
        NodeTable table = NodeTable::createFromScene(document.scene(), document.directory());
        resolveConflicts(table, indices, side, *getUnshadowedBuiltins({document.sharedTypes()})).value();
        replaceDocumentTable(document, table,
                             side == MergeSide::Ours ? TranslatableString::tr("Keep ours")
                                                     : TranslatableString::tr("Keep theirs"),
                             document);
        document.workspace().publish();
    });
}

Result<Document*> recoverDocument(Workspace& workspace, const RecoveryEntry& entry, Document* host)
{
    workspace.cancelTransaction();
    return catchError([&] {
        const TranslatableString label = TranslatableString::tr("Recover unsaved work");
        const Path& file = entry.file;
        const bool isMaterial = isMaterialFile(file.string());
        if (isMaterial && !FileStamp::readFromFile(file).exists()) writeFile(file, entry.text).value();
        const Result<Document*> opened = isMaterial ? loadDocument(workspace, file) : openDocument(workspace, file);
        if (opened && !isMaterial) {
            Document& document = *opened.value();
            const NodeTable merged = merge(parseDocumentVersion(document, entry.base, file).value(),
                                           parseDocumentVersion(document, entry.text, file).value(),
                                           NodeTable::createFromScene(document.scene(), document.directory()),
                                           createMergeContext(workspace, document.directory(), document.sharedTypes()))
                                         .value();
            replaceDocumentTable(document, merged, label, document);
            workspace.publish();
            return &document;
        }
        const Project project = workspace.projects().loadOrEmpty(file.empty() ? entry.projectFile : findProject(file));
        std::unique_ptr<Scene> scene = parseDocumentText(workspace, entry.text, file, project.types).value();
        if (isMaterial) {
            if (!host) host = &workspace.create();
            replaceDocumentContent(*opened.value(), std::move(scene), label, host);
            if (entry.fileChanged) opened.value()->markChangedOnDisk(); // so that saving asks first
            workspace.publish();
            return host;
        }
        // A file that exists but does not open is left unchanged.
        const bool canUseFile = !file.empty() && workspace.createPrefab(nullptr, file);
        Document& document =
            canUseFile ? *openDocument(workspace, file).value() : workspace.create(nullptr, project.file);
        replaceDocumentContent(document, std::move(scene), label, &document);
        workspace.prefabs().relinkSources();
        workspace.publish();
        return &document;
    });
}

Result<NodeTable> mergeFiles(std::span<MergeInput, 3> inputs, const Path& resultFile,
                             std::vector<std::shared_ptr<const ComponentTypes>> otherTypes)
{
    return catchError([&] {
        Workspace workspace;
        workspace.options().prebuildsBvh = false;
        const Path directory = getRealPath(resultFile).parent_path();
        const Project project = workspace.projects().loadOrEmpty(findProject(resultFile));
        const NodeTable movedTable{{}, std::ranges::max_element(inputs, {}, [](const MergeInput& input) {
                                           return countFileMoves(input.table.keys);
                                       })->table.keys};
        for (MergeInput& input : inputs)
            rebaseMovedInput(input, movedTable, directory, project);
        MergeContext context = createMergeContext(workspace, directory, project.types);
        context.projectTypes.insert_range(context.projectTypes.begin(), std::move(otherTypes));
        return merge(inputs[0].table, inputs[1].table, inputs[2].table, context).value();
    });
}

} // namespace diorama
