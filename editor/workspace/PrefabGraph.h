#pragma once

#include "editor/document/Document.h"
#include "editor/document/EditApplier.h"
#include "editor/document/EditCoordinator.h"
#include "model/prefab/PrefabSnapshot.h"

namespace diorama {

/// The dependencies between documents. It loads prefabs, rejects cycles, and propagates each change to the instances in
/// the documents that depend on the changed one.
class PrefabGraph {
public:
    explicit PrefabGraph(Workspace& workspace) : m_workspace{workspace} {}

    /// Applies edits to a document and patches its instances. Views are notified at `Workspace::publish`.
    [[nodiscard]] Result<Edits> apply(Document& document, Edits& edits,
                                      EditCoordinator::Invariants invariants = EditCoordinator::Invariants::Ignored);

    /// Loads all prefabs that `scene` uses, unexpanded, and fails if expanding it would exceed a limit.
    Result<> checkExpansionLimits(const Scene& scene, const Path& file);
    /// Records that the document has a new Scene object. `findFormerId` is set for a model.
    void resetDocument(const Document& document, FormerIdLookup findFormerId);
    /// Brings the instances in `document`, in its sources and in its dependents up to date.
    void expandDocument(Document& document);
    [[nodiscard]] bool isExpanded(const Document& document) const;
    void removeDocument(const Document& document);
    /// Resolves every source again, after files have been created, deleted or renamed.
    void relinkSources();
    /// As `relinkSources`, and expands every instance from scratch.
    void rebuildAllInstances();

    /// The files through which `from` uses `to`, both included; empty if it does not.
    [[nodiscard]] std::vector<Path> findChain(const Document& from, const Path& to);
    /// The documents that `document` instances, at any depth.
    [[nodiscard]] std::vector<Document*> listSources(const Document& document);
    /// Whether `user` instances `source`, at any depth.
    [[nodiscard]] bool dependsOn(const Document& user, const Document& source);
    [[nodiscard]] bool isUsed(const Document& document);

    /// Loads the source if necessary, without expanding it.
    [[nodiscard]] Result<Document*> loadSource(const AssetRef& ref) { return loadSource(ref.symbol()); }
    [[nodiscard]] Result<Document*> loadExpandedSource(const AssetRef& ref);
    /// Null if the source cannot be loaded.
    [[nodiscard]] std::shared_ptr<const PrefabSnapshot> findSnapshot(const AssetRef& ref);
    /// The sources that could not be loaded, with their stamps at that time.
    [[nodiscard]] std::map<Path, FileStamp> getFailedFiles() const;

private:
    class Resolver;
    using SnapshotResult = Result<std::shared_ptr<const PrefabSnapshot>>;
    struct ExpandedSize : TreeSize {
        std::size_t nestingDepth = 0;
    };
    using SizeCache = std::unordered_map<const Document*, ExpandedSize>;
    struct State {
        SnapshotResult snapshot = nullptr; ///< null until an instance needs it
        bool isExpanded = false;
        std::unordered_set<Symbol> staleSources{}; ///< whose instances are outdated although isExpanded is set
        /// The documents that have instanced it, with the references that they used. Some may no longer do so.
        std::unordered_map<Document*, std::unordered_set<Symbol>> users{};
        FormerIdLookup findFormerId{};
        TargetRenames seenRenames{}; ///< since it was loaded, so that instances can follow an undo
    };
    struct Failure {
        Error error;
        FileStamp stamp;
    };

    [[nodiscard]] Result<Document*> loadSource(Symbol ref);
    [[nodiscard]] Result<Document*> loadAcyclicSource(const Path& userFile, Symbol ref);
    [[nodiscard]] ExpandedSize computeExpandedSize(const Scene& scene, const Path& file, SizeCache& cache,
                                                   std::size_t nestingDepth);
    [[nodiscard]] SnapshotResult getSnapshot(Document& prefab);
    [[nodiscard]] SnapshotResult getSnapshotForUser(Document& user, Symbol ref);
    [[nodiscard]] Result<std::shared_ptr<PrefabSnapshot>> createSnapshot(const Document& prefab);
    /// The documents that instance `source` directly, each with its reference.
    [[nodiscard]] std::vector<std::pair<Document*, Symbol>> listUsers(const Document& source);
    void updateInstances(Document& document);
    void updateDependents(const Document& source);
    void updateAllDocuments();
    void recordChanges(Document& document, SceneChangeSet changes);

    Workspace& m_workspace;
    std::unordered_map<Symbol, QPointer<Document>> m_sources;
    std::unordered_map<Symbol, Path> m_realFiles;
    std::map<Path, Failure> m_failures;
    std::unordered_map<const Document*, State> m_states;
};

} // namespace diorama
