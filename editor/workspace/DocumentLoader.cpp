#include "editor/workspace/DocumentLoader.h"

#include "editor/document/Transaction.h"
#include "editor/workspace/ComponentTypeMigration.h"
#include "editor/workspace/Patch.h"
#include "model/core/Parallel.h"
#include "model/core/Progress.h"
#include "model/scene/Renderable.h"
#include "serialization/import/ModelReader.h"
#include "serialization/io/FileTransaction.h"
#include "serialization/scene/MaterialFile.h"
#include "serialization/scene/SceneReader.h"

#include <QScopeGuard>

namespace diorama {
namespace {

struct LoadedFile {
    std::unique_ptr<Scene> scene;
    FileStamp stamp;
    std::string text{};            ///< empty for a model
    FormerIdLookup findFormerId{}; ///< set for a model
};

LoadedFile readDocumentFile(Workspace& workspace, const Path& realFile, const Path& projectFile)
{
    LoadedFile loaded{nullptr, FileStamp::readFromFile(realFile)};
    if (!isModelFile(realFile.native())) {
        loaded.text = readFile(realFile).value();
        loaded.scene =
            parseDocumentText(workspace, loaded.text, realFile, workspace.projects().load(projectFile)->types).value();
        return loaded;
    }
    std::vector<Path> externalFiles;
    Model model =
        readModel(realFile, ModelUse::Link, {&externalFiles, workspace.projects().load(projectFile)->types.get()})
            .value();
    workspace.assets().addLoadedModel(realFile, model, externalFiles);
    loaded.scene = std::make_unique<Scene>(std::move(model.root), workspace.sharedAssets());
    loaded.findFormerId = std::move(model.findFormerId);
    return loaded;
}

/// The transform pass would load the meshes too, but it cannot be cancelled.
void loadMeshes(Workspace& workspace, std::span<Document* const> documents)
{
    std::unordered_set<const Mesh*> meshes;
    for (const Document* document : documents) {
        for (const Renderable& renderable : document->scene().listInterfaces<Renderable>())
            if (!renderable.type().isGenerator)
                forEachDrawItem(renderable, [&](const DrawItem& item) { meshes.insert(item.mesh.get()); });
    }
    // A small mesh builds its hierarchy on the first ray, without a noticeable delay.
    constexpr std::size_t minIndexCount = 6000;
    std::vector<const Geometry*> largeGeometries;
    // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
    for (const Mesh* mesh : meshes) {
        for (const Primitive& primitive : mesh->primitives)
            if (workspace.options().prebuildsBvh && primitive.geometry->vertices().indices.size() > minIndexCount)
                largeGeometries.push_back(primitive.geometry.get());
    }
    runParallelFor(largeGeometries.size(), [&](std::size_t index) { largeGeometries[index]->buildBvh(); });
}

/// Swaps the document's scene for that of its file. Returns the old scene, which instances refer to until they have
/// been expanded again.
std::unique_ptr<Scene> swapInFileContent(Document& document)
{
    Workspace& workspace = document.workspace();
    LoadedFile loaded = readDocumentFile(workspace, document.path(), findProject(document.path()));
    workspace.prefabs().checkExpansionLimits(*loaded.scene, document.path()).value();
    std::unique_ptr<Scene> oldScene = document.exchangeScene(std::move(loaded.scene));
    workspace.prefabs().resetDocument(document, std::move(loaded.findFormerId));
    if (document.material()) workspace.setUnsavedMaterial(document.path(), nullptr);
    document.markSaved(loaded.stamp, std::move(loaded.text));
    return oldScene;
}

} // namespace

Result<Document*> openDocument(Workspace& workspace, const Path& file)
{
    workspace.cancelTransaction();
    recoverFileTransactions(getRealPath(file).parent_path());
    const Path real = getRealPath(file);
    const std::size_t previousCount = workspace.documents().size();
    const auto listNewDocuments = [&] {
        return workspace.documents().list() | std::views::drop(previousCount) | std::ranges::to<std::vector>();
    };
    auto rollback = qScopeGuard([&] { workspace.destroyDocuments(listNewDocuments()); });
    const Result<Document*> opened = catchError([&] {
        if (isMaterialFile(real.string()))
            throw Error{TranslatableString::tr("is a material, not a scene; assign it to a mesh to edit it")}.at(
                getDisplayPath(real));
        Document* document = loadDocument(workspace, real).value();
        if (!workspace.prefabs().isExpanded(*document))
            workspace.prefabs().checkExpansionLimits(document->scene(), real).value();
        loadMeshes(workspace, listNewDocuments());
        return document;
    });
    if (!opened) return opened;
    rollback.dismiss();
    const Progress progressSuppressor;
    workspace.documents().setOpen(*opened.value(), true);
    workspace.prefabs().expandDocument(*opened.value());
    opened.value()->scene().updateTransformHierarchy();
    workspace.publish();
    return opened;
}

Result<Document*> loadDocument(Workspace& workspace, const Path& realFile)
{
    if (Document* existing = workspace.documents().find(realFile)) return existing;
    return catchError([&] {
        const Path projectFile = findProject(realFile);
        LoadedFile loaded = readDocumentFile(workspace, realFile, projectFile);
        Document& document =
            workspace.addDocument(std::move(loaded.scene), realFile, workspace.projects().load(projectFile).value());
        workspace.prefabs().resetDocument(document, std::move(loaded.findFormerId));
        document.setFileVersion(loaded.stamp, std::move(loaded.text));
        return &document;
    });
}

Result<Document*> loadExpandedDocument(Workspace& workspace, const Path& realFile)
{
    return catchError([&] {
        Document* document = loadDocument(workspace, realFile).value();
        if (workspace.prefabs().isExpanded(*document)) return document;
        workspace.prefabs().checkExpansionLimits(document->scene(), realFile).value();
        const Progress progressSuppressor;
        workspace.prefabs().expandDocument(*document);
        return document;
    });
}

Result<std::unique_ptr<Scene>> parseDocumentText(Workspace& workspace, std::string_view text, const Path& realFile,
                                                 std::shared_ptr<const ComponentTypes> types)
{
    if (!isMaterialFile(realFile.native()))
        return parseScene(text, realFile, {std::move(types), workspace.sharedAssets()});
    return catchError([&] {
        auto scene = std::make_unique<Scene>(nullptr, workspace.sharedAssets());
        scene->root().setName(getTitle(realFile));
        scene->root().addComponent(parseMaterial(text, realFile).value());
        return scene;
    });
}

void replaceDocumentContent(Document& document, std::unique_ptr<Scene> scene, TranslatableString label,
                            Document* historyOwner)
{
    Workspace& workspace = document.workspace();
    workspace.prefabs().checkExpansionLimits(*scene, document.path()).value();
    const Progress progressSuppressor;
    if (std::optional<Edits> edits = historyOwner ? computePatch(document.scene(), *scene) : std::nullopt) {
        Transaction transaction{*historyOwner};
        if (transaction.apply(document, std::move(*edits))) return transaction.commit(label.str());
    }
    const std::unique_ptr<Scene> oldScene = document.exchangeScene(std::move(scene));
    workspace.prefabs().resetDocument(document, {});
    workspace.prefabs().expandDocument(document);
    document.publishReplacement();
    document.localUndoStack().resetClean();
    if (document.material()) workspace.setUnsavedMaterial(document.path(), document.material());
}

Result<> reloadDocument(Document& document)
{
    return catchError([&] {
        Workspace& workspace = document.workspace();
        if (workspace.documents().isOpen(&document) && &document.historyOwner() == &document &&
            !document.isReadOnly()) {
            LoadedFile loaded = readDocumentFile(workspace, document.path(), findProject(document.path()));
            replaceDocumentContent(document, std::move(loaded.scene), TranslatableString::tr("Reload"), &document);
            document.markSaved(loaded.stamp, std::move(loaded.text));
        } else {
            const std::unique_ptr<Scene> oldScene = swapInFileContent(document);
            workspace.prefabs().expandDocument(document);
            document.publishReplacement();
        }
        workspace.publish();
    });
}

std::vector<Error> reloadChangedFiles(Workspace& workspace)
{
    DocumentRegistry& documents = workspace.documents();
    for (const Document* document : documents.openDocuments())
        recoverFileTransactions(document->directory());
    std::vector<Error> errors = reloadProjects(workspace);
    const auto changedAssets = workspace.assets().evictChangedAssets() | std::ranges::to<std::set>();
    std::vector<Document*> stale = documents.list();
    std::erase_if(stale, [&](const Document* document) {
        return document->isModified() || (!document->hasChangedOnDisk() && !changedAssets.contains(document->path()));
    });
    const auto hasChanged = [](const auto& entry) { return FileStamp::readFromFile(entry.first) != entry.second; };
    if (changedAssets.empty() && stale.empty() &&
        std::ranges::none_of(workspace.prefabs().getFailedFiles(), hasChanged))
        return errors;

    workspace.cancelTransaction();
    // The documents that are not open are swapped first, and their instances are expanded once for all of them.
    std::vector<std::pair<QPointer<Document>, std::unique_ptr<Scene>>> oldScenes;
    std::vector<Document*> unreadable;
    std::vector<QPointer<Document>> staleOpenDocuments;
    for (Document* document : stale) {
        if (documents.isOpen(document)) {
            staleOpenDocuments.emplace_back(document);
        } else if (const Result<> swapped =
                       catchError([&] { oldScenes.emplace_back(document, swapInFileContent(*document)); });
                   !swapped) {
            errors.push_back(swapped.error());
            unreadable.push_back(document); // its instances become placeholders
        }
    }
    workspace.destroyDocuments(unreadable);
    workspace.prefabs().relinkSources();
    for (const QPointer<Document>& document : std::views::keys(oldScenes))
        if (document) document->publishReplacement();
    for (Document* document : staleOpenDocuments) {
        if (const Result<> reloaded = reloadDocument(*document); !reloaded) {
            errors.push_back(reloaded.error());
            document->localUndoStack().resetClean(); // it may now be the only valid copy
        }
    }
    if (!staleOpenDocuments.empty()) workspace.prefabs().relinkSources();
    for (Document* document : changedAssets.empty() ? std::vector<Document*>{} : documents.list()) {
        document->editableScene().reloadAssets();
        document->pendingChanges().assets = true;
    }
    workspace.publish();
    return errors;
}

std::vector<Error> reloadProjects(Workspace& workspace)
{
    std::vector<Error> errors;
    std::unordered_map<std::string, Path> projectFiles;                                    // by directory
    std::unordered_map<std::string, std::shared_ptr<const ComponentTypes>> typesByProject; // null if unreadable
    std::vector<std::shared_ptr<const ComponentTypes>> oldTypes; // views point into them until they are notified
    for (Document* document : workspace.documents().list()) {
        const std::string& path = document->path().native();
        const auto [directory, isNewDirectory] = projectFiles.try_emplace(path.substr(0, path.rfind('/')));
        if (isNewDirectory && !path.empty()) directory->second = findProject(document->path());
        const Path file = path.empty() ? document->projectFile() : directory->second;

        const auto [types, isNewProject] = typesByProject.try_emplace(file.native());
        if (isNewProject) {
            const bool wasReported = workspace.projects().isCurrent(file);
            if (const Result<Project>& project = workspace.projects().load(file))
                types->second = project->types;
            else if (!wasReported)
                errors.push_back(project.error());
        }
        if (!types->second || types->second == document->sharedTypes()) continue;
        workspace.cancelTransaction();
        oldTypes.push_back(document->sharedTypes());
        document->setProject(file, types->second);
        ComponentTypeMigration migration{types->second, document->directory()};
        workspace.rewriteDocument(*document, migration);
    }
    if (!oldTypes.empty()) workspace.publishRewrites();
    return errors;
}

std::vector<Path> listWatchedFiles(Workspace& workspace)
{
    std::vector<Path> files = workspace.assets().files();
    for (const Document* document : workspace.documents().list())
        if (!document->path().empty()) files.push_back(document->path());
    files.append_range(workspace.projects().files());
    files.append_range(std::views::keys(workspace.prefabs().getFailedFiles()));
    return files;
}

} // namespace diorama
