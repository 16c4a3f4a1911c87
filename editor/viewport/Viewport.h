#pragma once

#include "editor/render/RenderView.h"
#include "editor/render/RenderViewSettings.h"
#include "editor/tools/Tool.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace diorama {

class DocumentRenderer;
class Renderer;
class RenderScene;
class ViewportInput;

/// Shows the session's level, with the tools on top. It draws only when something has changed.
class Viewport : public QWidget {
    Q_OBJECT

public:
    using DocumentRenderers = std::map<const Document*, std::unique_ptr<DocumentRenderer>>;

    /// `renderer` and `documentRenderers`, which all views share, must outlive it.
    Viewport(Session& session, Renderer& renderer, DocumentRenderers& documentRenderers, std::size_t index);
    ~Viewport() override;

    /// From the space of the edited document to widget coordinates.
    [[nodiscard]] View view() const;
    [[nodiscard]] float aspect() const
    {
        return static_cast<float>(width()) / static_cast<float>(std::max(height(), 1));
    }
    /// Renders through the scene node `camera` until the editor camera moves. Empty selects the editor camera.
    void lookThrough(const NodeId& camera);
    [[nodiscard]] const Node* sceneCamera() const;

    /// Draws no sky, grid, shadows or anti-aliasing.
    void setMinimalQuality(bool enabled);
    /// If the image is stale or a draft, makes the next paint render at full quality.
    void requestFullQuality();
    /// The milliseconds spent on uploading, drawing, reading back and painting since the last call.
    double consumePaintMs() { return std::exchange(m_paintMs, 0); }
    /// The last rendered image, without overlays.
    [[nodiscard]] const QImage& image() const { return m_image; }
    /// Makes it the view that navigation, menus and shortcuts apply to.
    void activate() { m_session.setActiveView(m_index); }

signals:
    void hintChanged(const QString& hint);
    /// `nodes` are all that lie under the click, nearest first.
    void menuRequested(const QPoint& globalPosition, const diorama::NodeIds& nodes);
    void openRequested(const diorama::Path& file);

private:
    void paintEvent(QPaintEvent* event) override;
    void synchronizeWithSession();
    void invalidate();
    void updateEditedPrefab();
    [[nodiscard]] bool isActive() const { return m_session.activeView() == m_index; }
    [[nodiscard]] EditorCamera getCamera() const;
    [[nodiscard]] RenderView createLevelView(const glm::dvec2& size) const;
    void render();
    /// The view of the active node, if it is a camera; else a null image.
    [[nodiscard]] QImage renderCameraPreview(RenderScene& renderScene) const;
    void paintOverlays(QPainter& painter);

    Session& m_session;
    Renderer& m_renderer;
    DocumentRenderers& m_documentRenderers;
    std::size_t m_index;
    std::unique_ptr<QObject> m_levelConnections;
    std::unique_ptr<ViewportInput> m_input;
    NodeId m_sceneCameraId;
    QImage m_image;
    QImage m_cameraPreview;
    bool m_hasPreviewSun = false; ///< in a scene that has other lights
    QString m_renderError;
    bool m_stale = true;
    bool m_minimalQuality = false;
    bool m_fullQualityRequested = false;
    bool m_isDraft = false;
    double m_frameMs = 0;
    double m_paintMs = 0;
    double m_fullFrameMs = 0;
    float m_cullThresholdPixels = 4; ///< for drafts
    QElapsedTimer m_frameClock;
    QTimer m_refineTimer;
};

} // namespace diorama
