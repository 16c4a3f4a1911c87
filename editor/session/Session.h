#pragma once

#include "editor/core/Strings.h"
#include "editor/session/ToolSettings.h"
#include "editor/workspace/Workspace.h"

#include <QPointer>

namespace diorama {

/// The state that the panels of one window share: the workspace, the edited document and the tool settings. It forwards
/// the signals of the edited document.
class Session : public QObject {
    Q_OBJECT

public:
    /// A prefab that is being edited in place.
    struct PrefabEditContext {
        NodeId instance; ///< its id in the root document
        QPointer<Document> prefab;
    };

    [[nodiscard]] Workspace& workspace() { return m_workspace; }

    /// The current tab's document; null with no tab.
    [[nodiscard]] Document* rootDocument() const { return m_rootDocument; }
    void setRootDocument(Document* level);
    /// The edited document: the prefab of the innermost PrefabEditContext, or else the root document.
    [[nodiscard]] Document* document() const
    {
        return m_prefabEditContexts.empty() ? m_rootDocument : m_prefabEditContexts.back().prefab;
    }
    /// The selection's ids; empty with no document.
    [[nodiscard]] NodeIds selected() const;
    /// The node that was selected last, or null.
    [[nodiscard]] const Node* activeNode() const;

    [[nodiscard]] const std::vector<PrefabEditContext>& prefabEditContexts() const { return m_prefabEditContexts; }
    /// Starts in-place editing of the prefab of `instance`, a node of `document()`. Its undo steps go to the root
    /// document's history.
    Result<> enterPrefabMode(const NodeId& instance);
    /// Exits prefab edit contexts until `depth` remain.
    void exitPrefabMode(std::size_t depth);
    /// The matrix from the space of `document()` to that of the root document.
    [[nodiscard]] glm::dmat4 getPrefabEditMatrix() const;

    /// The 2D view: an orthographic front view of a canvas of `document()`.
    struct CanvasViewState {
        NodeId canvas;
        glm::dvec2 center{0};
        double zoom = 1; ///< view pixels per canvas pixel
    };
    [[nodiscard]] const CanvasViewState& canvasView() const { return m_canvasView; }
    /// An empty `view.canvas` returns to the 3D view.
    void setCanvasView(CanvasViewState view);
    /// Null in 3D.
    [[nodiscard]] const Node* findViewedCanvas() const;

    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    void setSettings(const ToolSettings& settings);

    /// The view whose camera is the root document's `ViewState::camera`, and whose shading is in the settings.
    [[nodiscard]] std::size_t activeView() const { return m_activeView; }
    void setActiveView(std::size_t index);
    [[nodiscard]] Shading getViewShading(std::size_t index) const
    {
        return index == m_activeView ? m_settings.shading : m_viewShadings[index];
    }

    /// Passes the next node clicked in the viewport or the outliner to `callback` instead of selecting it. A null
    /// `callback` cancels this.
    void setEyedropper(std::function<void(const NodeId&)> callback);
    [[nodiscard]] bool hasEyedropper() const { return m_eyedropper != nullptr; }
    void useEyedropper(const NodeId& node);

    /// Emits `failed` if `result` is an error. Returns whether it succeeded.
    template <class T> bool report(const Result<T>& result)
    {
        if (!result) emit failed(toQt(result.error()));
        return bool{result};
    }
    /// Applies `batch` to `document()`, and reports a failure.
    bool perform(Result<EditBatch> batch) { return report(document()->perform(std::move(batch))); }

signals:
    /// `document()` or its Scene object was replaced.
    void documentSwitched();
    void changed(const diorama::SceneChangeSet& changes);
    void selectionChanged();
    void viewFlagsChanged(const diorama::NodeIds& nodes);
    void settingsChanged();
    void activeViewChanged();
    /// The path or the modified state of the root document changed.
    void statusChanged();
    void failed(const QString& message);
    void infoReported(const QString& message);

private:
    void connectDocumentSignals();
    void exitInvalidPrefabContexts();

    Workspace m_workspace;
    QPointer<Document> m_rootDocument;
    std::vector<PrefabEditContext> m_prefabEditContexts;
    ToolSettings m_settings;
    std::size_t m_activeView = 0;
    std::array<Shading, ViewState::maxViewCount> m_viewShadings{Shading::Shaded, Shading::Wireframe, Shading::Wireframe,
                                                                Shading::Wireframe};
    CanvasViewState m_canvasView;
    std::function<void(const NodeId&)> m_eyedropper;
    std::unique_ptr<QObject> m_connections;
};

} // namespace diorama
