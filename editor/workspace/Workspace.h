#pragma once

#include "editor/document/EditCoordinator.h"
#include "editor/workspace/DocumentRegistry.h"
#include "editor/workspace/PrefabGraph.h"
#include "editor/workspace/ProjectCache.h"
#include "serialization/import/AssetLibrary.h"

namespace diorama {

class SceneRewriter;

/// The state that documents share: the registry, the prefab graph, projects, assets and the open transaction. It
/// creates and closes documents, and publishes their changes. DocumentLoader.h, DocumentSaver.h, ExportService.h,
/// MergeService.h and AssetRelocator.h connect it to files.
class Workspace final : public EditCoordinator {
public:
    Workspace();
    ~Workspace() override;

    [[nodiscard]] DocumentRegistry& documents() { return m_documents; }
    [[nodiscard]] ProjectCache& projects() { return m_projects; }
    [[nodiscard]] PrefabGraph& prefabs() { return m_prefabs; }
    [[nodiscard]] AssetLibrary& assets() { return *m_assets; }
    [[nodiscard]] const std::shared_ptr<AssetLibrary>& sharedAssets() const { return m_assets; }

    /// Opens an untitled document with the types of the project in `projectFile`. With no `root`, it is empty.
    Document& create(Node::Ptr root = nullptr, const Path& projectFile = {});
    /// A prefab that has no file until it, or a document that uses it, is saved. Fails if `file` exists.
    [[nodiscard]] Result<Document*> createPrefab(Node::Ptr root, const Path& file);
    /// Registers a document whose instances are not expanded yet.
    Document& addDocument(std::unique_ptr<Scene> scene, const Path& realFile, const Project& project);
    /// Discards unsaved changes. The document is destroyed, unless an open one uses it.
    void close(Document& document);
    void destroyDocuments(std::span<Document* const> documents);
    /// Destroys the documents that no open document or history needs.
    void destroyUnusedDocuments();

    /// Applies `rewriter` to the document, and to its edits in every history. Returns whether the scene changed.
    /// `publishRewrites` must follow.
    bool rewriteDocument(Document& document, SceneRewriter& rewriter);
    void publishRewrites();
    /// Makes every scene use `material` for `realFile` or, if it is null, the content of the file.
    void setUnsavedMaterial(const Path& realFile, const MaterialComponent* material);

    [[nodiscard]] Result<Edits> applyEdits(Document& document, Edits& edits, Invariants invariants) override
    {
        return m_prefabs.apply(document, edits, invariants);
    }
    void publish() override;

private:
    std::shared_ptr<AssetLibrary> m_assets;
    ProjectCache m_projects;
    DocumentRegistry m_documents;
    PrefabGraph m_prefabs{*this};
};

} // namespace diorama
