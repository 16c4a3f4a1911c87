#pragma once

#include "editor/document/Edits.h"
#include "editor/document/ForeignSteps.h"
#include "editor/document/Selection.h"
#include "editor/document/ViewState.h"
#include "model/scene/ComponentTypes.h"
#include "model/scene/MaterialComponent.h"
#include "model/scene/SceneChangeSet.h"
#include "serialization/json/JsonWriter.h"

#include <QObject>
#include <QPointer>
#include <QUndoStack>

namespace diorama {

class EditCoordinator;
class Transaction;
class Workspace;

/// A scene, a prefab or a linked model, with its undo history and selection. A Workspace creates and owns it.
class Document : public QObject {
    Q_OBJECT

public:
    /// `coordinator` is `workspace`, which this directory knows only by that interface.
    Document(Workspace& workspace, EditCoordinator& coordinator, std::unique_ptr<Scene> scene, Path path,
             std::shared_ptr<const ComponentTypes> types);
    ~Document() override;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] EditCoordinator& coordinator() const { return m_coordinator; }
    [[nodiscard]] const Scene& scene() const { return *m_scene; }
    [[nodiscard]] const ComponentTypes& types() const { return *m_types; }
    [[nodiscard]] const std::shared_ptr<const ComponentTypes>& sharedTypes() const { return m_types; }
    /// Empty if it has no project.
    [[nodiscard]] const Path& projectFile() const { return m_projectFile; }
    /// Serializes the document, with paths as `out` writes them.
    [[nodiscard]] std::string text(JsonWriter out) const;
    /// The file content at the last load or save. Null unless `retainsSourceText` is set, and for a new file.
    [[nodiscard]] const std::shared_ptr<const std::string>& savedText() const { return m_savedText; }
    /// A real path; empty while the document is untitled.
    [[nodiscard]] const Path& path() const { return m_path; }
    /// The base directory for relative paths that the user enters.
    [[nodiscard]] Path directory() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isReadOnly() const { return isModelFile(m_path.string()); }
    /// Whether it differs from its file.
    [[nodiscard]] bool isModified() const;
    /// The material of a material file, stored as a component of the root node; null for a scene.
    [[nodiscard]] const MaterialComponent* material() const { return m_scene->root().component<MaterialComponent>(); }
    [[nodiscard]] bool hasChangedOnDisk() const;

    /// Applies `batch` as one undo step, or as none if it changes nothing. Returns the ids of the created nodes.
    Result<NodeIds> perform(Result<EditBatch> batch);
    /// The stack that receives this document's undo steps: the host's if one is set, otherwise the local one.
    [[nodiscard]] QUndoStack& undoStack() { return historyOwner().m_undoStack; }
    [[nodiscard]] Document& historyOwner() { return m_host ? *m_host : *this; }
    void setHost(Document* host) { m_host = host; }
    /// Unlike QUndoStack's functions, these return an error for an undo step that no longer applies.
    Result<> undo();
    Result<> redo();

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    /// Ids that are not in the scene are ignored.
    void select(Selection selection);

    [[nodiscard]] const ViewState& viewState() const { return m_viewState; }
    void setViewState(ViewState state);
    /// Gives a view its first camera.
    void setViewCamera(std::size_t index, const EditorCamera& camera) { m_viewState.getViewCamera(index) = camera; }
    void activateView(std::size_t index) { m_viewState.activateView(index); }
    void bookmarkCamera(std::size_t index) { m_viewState.bookmarks[index] = m_viewState.camera; }
    void setCamera(const EditorCamera& camera);
    /// Inserts `entries` (node ids or layer names) into `set` if `isSet` is true, otherwise erases them.
    void setViewFlag(IdSet ViewState::* set, const NodeIds& entries, bool isSet);
    void setExpanded(const NodeId& node, bool expanded);

    /// The project's directory or, with no project, the document's own.
    [[nodiscard]] Path getRootDirectory() const;
    /// The reference by which this document names `file`. See `getReferencePath`.
    [[nodiscard]] AssetRef createAssetRef(const Path& file) const;
    /// A file in the directory where file dialogs start; empty if there is none.
    [[nodiscard]] const Path& getDialogAnchor() const { return m_path.empty() ? m_projectFile : m_path; }

    // For the workspace and its services. All other code changes a document through `perform` or a Transaction.

    [[nodiscard]] Scene& editableScene() { return *m_scene; }
    /// What `publishChanges` will report.
    [[nodiscard]] SceneChangeSet& pendingChanges() { return m_scene->pendingChanges(); }
    void publishChanges();
    /// Returns the old scene, which must stay alive until after `publishReplacement`.
    [[nodiscard]] std::unique_ptr<Scene> exchangeScene(std::unique_ptr<Scene> scene);
    /// Emits `replaced`, and clears the history.
    void publishReplacement();
    void setPath(Path realFile);
    void setProject(Path projectFile, std::shared_ptr<const ComponentTypes> types);

    /// The stamp of the file version that was last read or written.
    [[nodiscard]] const FileStamp& fileStamp() const { return m_stamp; }
    /// The scene's top-level keys at that time.
    [[nodiscard]] const PropertyOwner& savedFileKeys() const { return m_savedFileKeys; }
    void setFileVersion(const FileStamp& stamp, std::string text);
    /// As `setFileVersion`, and the document is no longer modified.
    void markSaved(const FileStamp& stamp, std::string text);
    /// Makes `hasChangedOnDisk` true.
    void markChangedOnDisk() { m_stamp.metadata[0] = -1; }

    /// Unlike `undoStack`, never that of a host.
    [[nodiscard]] QUndoStack& localUndoStack() { return m_undoStack; }
    [[nodiscard]] const QUndoStack& localUndoStack() const { return m_undoStack; }
    [[nodiscard]] ForeignSteps& foreignSteps() { return m_foreignSteps; }
    /// Records that a step in another document's history was done or undone here.
    void toggleForeignStep(const Document& history, std::uint64_t step);

signals:
    /// Emitted once for each undo step, preview or prefab change. World matrices are up to date.
    void changed(const diorama::SceneChangeSet& changes);
    /// Anything may have changed, or the scene may be another object. The old one is still alive.
    void replaced();
    void selectionChanged();
    /// The hidden or locked state changed within the subtrees of `nodes`.
    void viewFlagsChanged(const diorama::NodeIds& nodes);
    void cameraChanged();
    /// The path or the modified state changed.
    void statusChanged();
    void undoStepFailed(const QString& message);

private:
    void configureScene();
    Result<> runUndoAction(void (QUndoStack::*action)());

    Workspace& m_workspace;
    EditCoordinator& m_coordinator;
    std::unique_ptr<Scene> m_scene;
    Path m_path;
    FileStamp m_stamp;
    std::shared_ptr<const std::string> m_savedText;
    Path m_projectFile;
    std::shared_ptr<const ComponentTypes> m_types;
    QUndoStack m_undoStack;
    QPointer<Document> m_host;
    ForeignSteps m_foreignSteps;
    PropertyOwner m_savedFileKeys;

    Selection m_selection;
    ViewState m_viewState;
};

} // namespace diorama
