#include "editor/viewport/Viewport.h"

#include "editor/core/Labels.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Visualizers.h"
#include "editor/viewport/DocumentRenderer.h"
#include "editor/viewport/Overlays.h"
#include "editor/viewport/ViewportInput.h"

#include <QPainter>
#include <QScopeGuard>
#include <glm/ext/matrix_clip_space.hpp>

namespace diorama {

namespace {
constexpr int idleTimeoutMs = 220;
constexpr double targetDraftMs = 50;
constexpr float minCullThresholdPixels = 1;
constexpr float maxCullThresholdPixels = 24;
} // namespace

Viewport::Viewport(Session& session, Renderer& renderer, DocumentRenderers& documentRenderers, std::size_t index)
    : m_session{session}, m_renderer{renderer}, m_documentRenderers{documentRenderers}, m_index{index},
      m_input{std::make_unique<ViewportInput>(session, *this)}
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setAccessibleName(tr("Viewport"));
    m_frameClock.start();
    m_refineTimer.setSingleShot(true);
    connect(&m_refineTimer, &QTimer::timeout, this, &Viewport::requestFullQuality);
    connect(&session, &Session::documentSwitched, this, &Viewport::synchronizeWithSession);
    connect(&session, &Session::settingsChanged, this, &Viewport::invalidate);
    connect(&session, &Session::changed, this, &Viewport::invalidate);
    connect(&session, &Session::activeViewChanged, this, qOverload<>(&QWidget::update));
    synchronizeWithSession();
}

Viewport::~Viewport() = default;

void Viewport::synchronizeWithSession()
{
    Document* level = m_session.rootDocument();
    m_sceneCameraId.clear();
    m_levelConnections = std::make_unique<QObject>();
    if (!level) return;
    std::unique_ptr<DocumentRenderer>& documentRenderer = m_documentRenderers[level];
    if (!documentRenderer) documentRenderer = std::make_unique<DocumentRenderer>(m_renderer, *level);
    connect(documentRenderer.get(), &DocumentRenderer::changed, m_levelConnections.get(), [this] { invalidate(); });
    connect(level, &Document::cameraChanged, m_levelConnections.get(), [this] {
        if (isActive()) lookThrough({});
    });
    updateEditedPrefab();
    invalidate();
}

void Viewport::updateEditedPrefab()
{
    const auto& contexts = m_session.prefabEditContexts();
    m_documentRenderers.at(m_session.rootDocument())
        ->setEditedPrefab(contexts.empty() ? nullptr : m_session.document(),
                          contexts.empty() ? NodeId{} : contexts.back().instance, m_session.getPrefabEditMatrix());
}

RenderView Viewport::createLevelView(const glm::dvec2& size) const
{
    return {size, getCamera(), sceneCamera() ? sceneCamera()->findInterface<ViewSource>() : nullptr};
}

EditorCamera Viewport::getCamera() const
{
    const Document& level = *m_session.rootDocument();
    const std::optional<EditorCamera>& camera = level.viewState().getViewCamera(m_index);
    if (camera) return *camera;
    if (m_index == 0) return createFramingCamera(level.scene(), aspect(), level.viewState().createDrawnFilter());
    // The other views start from the top, the front and the right.
    constexpr std::array axes{1, 2, 0};
    return ViewOrientationGizmo::createAxisCamera(level.viewState().getViewCamera(0).value_or(EditorCamera{}),
                                                  axes[m_index - 1], 1);
}

void Viewport::invalidate()
{
    m_stale = true;
    update();
}

const Node* Viewport::sceneCamera() const
{
    const Node* node = m_sceneCameraId.empty() ? nullptr : m_session.rootDocument()->scene().find(m_sceneCameraId);
    return node && node->findInterface<ViewSource>() ? node : nullptr;
}

void Viewport::lookThrough(const NodeId& camera)
{
    m_sceneCameraId = camera;
    invalidate();
}

View Viewport::view() const
{
    if (const Node* canvas = m_session.findViewedCanvas()) {
        const Session::CanvasViewState& canvasView = m_session.canvasView();
        const glm::dvec2 low = canvasView.center - glm::dvec2{width(), height()} / 2.0 / canvasView.zoom;
        const glm::dvec2 high = 2.0 * canvasView.center - low;
        return {computeRegularizedInverse(canvas->exactWorldTransform()),
                glm::ortho(low.x, high.x, low.y, high.y, -100.0, 100.0),
                {width(), height()}};
    }
    View levelView = createLevelView({width(), height()}).computeView(m_session.rootDocument()->scene());
    levelView.view *= m_session.getPrefabEditMatrix();
    return levelView;
}

void Viewport::setMinimalQuality(bool enabled)
{
    m_minimalQuality = enabled;
    invalidate();
}

void Viewport::requestFullQuality()
{
    if (!m_stale && !m_isDraft) return;
    m_fullQualityRequested = true;
    invalidate();
}

void Viewport::render()
{
    Document& level = *m_session.rootDocument();
    if (!level.viewState().getViewCamera(m_index)) level.setViewCamera(m_index, getCamera());
    RenderScene& renderScene = m_documentRenderers.at(&level)->renderScene();
    updateEditedPrefab();

    const ToolSettings& settings = m_session.settings();
    const QSize pixels = size() * devicePixelRatioF();

    // If a full frame is slow, frames in quick succession are drafts, and the last is refined after the idle timeout.
    const bool useDraftQuality = !std::exchange(m_fullQualityRequested, false) && m_fullFrameMs > 25 &&
                                 (m_input->isDragging() || m_frameClock.elapsed() < idleTimeoutMs);
    RenderView renderView = createLevelView({pixels.width(), pixels.height()});
    if (useDraftQuality && !m_minimalQuality && m_cullThresholdPixels > minCullThresholdPixels)
        renderView.cullThresholdPixels = m_cullThresholdPixels;
    RenderViewSettings viewSettings = renderScene.createSettings(renderView);
    viewSettings.quality = useDraftQuality ? Quality::Draft : Quality::Full;
    if (m_minimalQuality) viewSettings.quality = Quality::Minimal;
    viewSettings.shading = m_session.getViewShading(m_index);
    viewSettings.drawsHud = settings.hud || sceneCamera();
    m_hasPreviewSun = settings.previewSun && !viewSettings.lighting.sun &&
                      (viewSettings.shading == Shading::Shaded || viewSettings.shading == Shading::Greybox);
    if (m_hasPreviewSun) viewSettings.lighting.sun = createDefaultSun();
    viewSettings.canvas = m_session.findViewedCanvas();
    if (viewSettings.canvas) viewSettings.view = {view().view, view().projection, viewSettings.view.size};
    viewSettings.grid = settings.grid && !m_minimalQuality && !sceneCamera() && !viewSettings.canvas;
    viewSettings.gridStep = static_cast<float>(settings.gridStep);
    viewSettings.outlineWidth =
        m_session.document()->selection().empty() ? 0 : static_cast<int>(std::lround(2 * devicePixelRatioF()));

    m_cameraPreview = viewSettings.canvas ? QImage{} : renderCameraPreview(renderScene);
    m_frameClock.start();
    const Result<QImage> drawn = renderScene.draw(viewSettings);
    m_frameMs = static_cast<double>(m_frameClock.nsecsElapsed()) / 1e6;
    m_frameClock.start();
    if (viewSettings.quality == Quality::Full) m_fullFrameMs = m_frameMs;
    m_isDraft = viewSettings.quality == Quality::Draft;
    // The drawn fraction of small instances falls with the square of the threshold, so one adjustment approaches
    // `targetDraftMs`.
    if (m_isDraft)
        m_cullThresholdPixels =
            std::clamp(m_cullThresholdPixels * static_cast<float>(std::sqrt(m_frameMs / targetDraftMs)),
                       minCullThresholdPixels, maxCullThresholdPixels);
    if (m_isDraft)
        m_refineTimer.start(idleTimeoutMs);
    else
        m_refineTimer.stop();
    m_renderError = drawn ? QString{} : toQt(drawn.error());
    m_image = drawn ? drawn.value() : QImage{};
    m_stale = false;
}

QImage Viewport::renderCameraPreview(RenderScene& renderScene) const
{
    const Node* node = m_session.activeNode();
    const ViewSource* camera = node && node != sceneCamera() && m_session.prefabEditContexts().empty()
                                   ? node->findInterface<ViewSource>()
                                   : nullptr;
    if (!camera || m_minimalQuality || m_index > 0) return {};
    const double previewWidth = std::round(width() / 4.0 * devicePixelRatioF());
    RenderViewSettings settings = renderScene.createSettings(
        createRenderView(*m_session.rootDocument(), {previewWidth, std::round(previewWidth * 9 / 16)}, camera));
    settings.quality = Quality::Draft; // so that it shares the shadow maps of the main view
    const Result<QImage> image = renderScene.draw(settings);
    return image ? image.value() : QImage{};
}

void Viewport::paintEvent(QPaintEvent* /*event*/)
{
    QElapsedTimer timer;
    timer.start();
    const auto timingGuard = qScopeGuard([&] { m_paintMs += static_cast<double>(timer.nsecsElapsed()) / 1e6; });
    const bool hasLevel = m_session.rootDocument() && m_documentRenderers.contains(m_session.rootDocument());
    if (hasLevel && (m_stale || m_image.size() != size() * devicePixelRatioF())) render();
    QPainter painter{this};
    if (!hasLevel || m_image.isNull()) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_renderError);
        return;
    }
    painter.drawImage(rect(), m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlays(painter);
}

void Viewport::paintOverlays(QPainter& painter)
{
    const ToolContext context = m_input->context();
    const Document& level = *m_session.rootDocument();
    paintHelpers(painter, context);
    QStringList notes;
    if (const Node* canvas = m_session.findViewedCanvas()) {
        painter.setPen({QColor{150, 156, 170}, 1, Qt::DashLine});
        OverlayPainter{painter, context.view, canvas->worldTransform()}.drawBox(
            {glm::vec3{0}, {canvas->findInterface<CanvasRoot>()->getSize(), 0}});
        notes << tr("2D view of %1, at %L2%")
                     .arg(toQt(getDisplayName(*canvas)))
                     .arg(std::round(m_session.canvasView().zoom * 100));
    } else {
        ViewOrientationGizmo{getCamera(), context.view.size}.paint(painter, context.pixel);
    }
    if (const Node* camera = sceneCamera()) notes << tr("Looking through %1").arg(toQt(getDisplayName(*camera)));
    if (m_hasPreviewSun && !m_session.findViewedCanvas()) notes << tr("Preview sun");
    if (!m_cameraPreview.isNull()) {
        QRectF area{{}, QSizeF{m_cameraPreview.size()} / devicePixelRatioF()};
        area.moveBottomRight(QPointF{rect().bottomRight()} - QPointF{10, 10});
        painter.drawImage(area, m_cameraPreview);
        painter.setPen(helperColor);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
    }
    if (!m_session.document()->viewState().hiddenByIsolation.empty()) notes << tr("Isolated");
    if (m_session.settings().statistics) {
        const FrameStatistics& drawn = m_renderer.statistics();
        notes << tr("Nodes: %L1").arg(level.scene().nodeCount())
              << tr("Selected: %L1").arg(m_session.document()->selection().size())
              << tr("Meshes: %L1").arg(drawn.instances) << tr("Triangles: %L1").arg(drawn.triangles)
              << tr("Draw calls: %L1").arg(drawn.batches) << tr("Frame: %L1 ms").arg(m_frameMs, 0, 'f', 1);
    }
    drawLabel(painter, {10, 10}, notes.join('\n'), context.view.size);
    m_input->paint(painter, context);
    if (m_session.settings().viewCount == 1 || !isActive()) return;
    painter.setPen({palette().highlight(), 2});
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
}

} // namespace diorama
