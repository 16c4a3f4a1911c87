#include "editor/tools/Navigation.h"

#include "editor/operations/Queries.h"
#include "editor/tools/Snapping.h"
#include "model/queries/Bounds.h"
#include "model/scene/ComponentInterfaces.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

/// The surface point under the cursor or, without a hit, the point at the depth of `camera.target`.
glm::vec3 findAnchorUnderCursor(const ToolContext& context, const EditorCamera& camera)
{
    const Document& level = *context.session.rootDocument();
    const Ray ray = context.ray().transformed(context.session.getPrefabEditMatrix());
    if (const Hit hit = castRay(level.scene(), ray, [&](const Node& node) { return level.viewState().isDrawn(node); }))
        return ray.at(hit.distance);
    return intersectPlane(ray, camera.target, camera.orientation()[2]).value_or(camera.target);
}

class NavigationGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(NavigationGesture)
public:
    NavigationGesture(const ToolContext& context, Navigation kind) : m_kind{kind}, m_lastPixel{context.pixel}
    {
        const EditorCamera camera = context.session.rootDocument()->viewState().camera.value_or(EditorCamera{});
        m_metresPerPixel = static_cast<float>(
            camera.view(context.view.size, {}).getPixelWorldSize(findAnchorUnderCursor(context, camera)));
    }

    void move(const ToolContext& context) override
    {
        const glm::vec2 delta{context.pixel - std::exchange(m_lastPixel, context.pixel)};
        if (Session::CanvasViewState canvasView = context.session.canvasView(); context.session.findViewedCanvas()) {
            canvasView.center += glm::dvec2{-delta.x, delta.y} / canvasView.zoom;
            return context.session.setCanvasView(canvasView);
        }
        changeCamera(context.session, [&](EditorCamera& camera) {
            if (m_kind == Navigation::Pan) {
                camera.target += camera.orientation() * glm::vec3{-delta.x, delta.y, 0} * m_metresPerPixel;
                return;
            }
            // Rotating away from an axis-aligned orthographic view restores the perspective projection.
            if (m_kind == Navigation::Fly || glm::mod(camera.angles, 90.0F) == glm::vec2{0})
                camera.orthographic = false;
            const glm::vec2 degrees{-delta.y, -delta.x};
            if (m_kind == Navigation::Orbit)
                camera.orbit(degrees * 0.35F);
            else
                camera.rotateAroundEye(degrees * 0.2F);
        });
    }

    [[nodiscard]] QString hint() const override
    {
        return m_kind == Navigation::Fly ? tr("W A S D: fly  ·  Q E: down and up  ·  Shift: faster  ·  Wheel: speed")
                                         : QString{};
    }

private:
    Navigation m_kind;
    glm::dvec2 m_lastPixel;
    float m_metresPerPixel;
};

} // namespace

void changeCamera(Session& session, const std::function<void(EditorCamera&)>& change)
{
    EditorCamera camera = session.rootDocument()->viewState().camera.value_or(EditorCamera{});
    change(camera);
    session.rootDocument()->setCamera(camera);
}

std::unique_ptr<Gesture> startNavigating(const ToolContext& context, Navigation kind)
{
    return std::make_unique<NavigationGesture>(context, kind);
}

void zoomAt(const ToolContext& context, double notches)
{
    if (Session::CanvasViewState canvasView = context.session.canvasView(); context.session.findViewedCanvas()) {
        const glm::dvec2 fromCenter = (context.pixel - context.view.size / 2.0) * glm::dvec2{1, -1};
        const double zoom = std::clamp(canvasView.zoom / std::pow(0.85, notches), 0.01, 100.0);
        return context.session.setCanvasView(
            {canvasView.canvas, canvasView.center + fromCenter / canvasView.zoom - fromCenter / zoom, zoom});
    }
    changeCamera(context.session, [&](EditorCamera& camera) {
        const glm::vec3 anchor = findAnchorUnderCursor(context, camera);
        // With the target at the anchor's depth, orbiting rotates about the zoomed point.
        if (const float depth = glm::dot(camera.eye() - anchor, camera.orientation()[2]);
            !camera.orthographic && depth > 0) {
            camera.target = camera.eye() - camera.orientation()[2] * depth;
            camera.distance = depth;
        }
        camera.zoom(static_cast<float>(std::pow(0.85, notches)), anchor);
    });
}

void flyBy(Session& session, const glm::vec3& relativeOffset)
{
    changeCamera(session, [&](EditorCamera& camera) {
        camera.orthographic = false;
        camera.target += (camera.orientation() * glm::vec3{relativeOffset.x, 0, relativeOffset.z} +
                          glm::vec3{0, relativeOffset.y, 0}) *
                         std::max(camera.distance, 3.0F);
    });
}

void showCanvas(Session& session, const CanvasRoot& canvas, const glm::dvec2& viewSize)
{
    const glm::dvec2 fitZoom = viewSize / glm::dvec2{canvas.getSize()};
    session.setCanvasView({canvas.owner()->id(), canvas.getSize() / 2.0F, std::min(fitZoom.x, fitZoom.y) * 0.9});
}

void frameSelection(Session& session, const glm::dvec2& viewSize, bool all)
{
    const CanvasRoot* canvas =
        session.activeNode() && !all ? CanvasRoot::findOutermost(*session.activeNode()) : nullptr;
    if (session.findViewedCanvas())
        return showCanvas(session, *session.findViewedCanvas()->findInterface<CanvasRoot>(), viewSize);
    if (canvas && canvas->isOverlay()) return showCanvas(session, *canvas, viewSize);
    const auto aspect = static_cast<float>(viewSize.x / viewSize.y);
    const Document& document = *session.document();
    std::vector<const Node*> subtreeRoots = getSubtreeRoots(document.selection().nodes(document.scene()));
    if (all || subtreeRoots.empty()) subtreeRoots = {&document.scene().root()};
    BoundingBox box;
    for (const Node* subtreeRoot : subtreeRoots)
        box.add(computeVisibleBounds(*subtreeRoot, document.viewState().createDrawnFilter()));
    if (box.size() == glm::vec3{0}) box = {box.min - 2.0F, box.max + 2.0F};
    changeCamera(session, [&](EditorCamera& camera) {
        camera.frameBounds(box.transformed(session.getPrefabEditMatrix()), aspect);
    });
}

} // namespace diorama
