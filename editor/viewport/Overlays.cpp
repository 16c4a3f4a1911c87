#include "editor/viewport/Overlays.h"

#include "editor/operations/TransformOperations.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Visualizers.h"
#include "editor/tools/Volume.h"
#include "editor/widgets/Theme.h"
#include "model/prefab/References.h"
#include "model/scene/ComponentInterfaces.h"

#include <QPainter>
#include <glm/ext/matrix_clip_space.hpp>

namespace diorama {

namespace {

constexpr double orientationGizmoRadius = 34;
constexpr double axisHandleRadius = 9;

/// Paints the volume of `component`, and an arrow to each node that it references.
void paintComponentHelper(QPainter& painter, const ToolContext& context, const Component& component, bool selected)
{
    QColor color = getColor(component.type());
    color.setAlpha(selected ? 255 : 140);
    painter.setPen({color, selected ? 1.6 : 1.0});
    const Node& node = *component.owner();
    if (const std::optional<Volume> volume = Volume::findForComponent(component))
        volume->draw({painter, context.view, node.worldTransform()});
    if (component.type().builtin || !component.type().hasReferences) return;
    constexpr int maxArrowCount = 200;
    int arrowCount = 0;
    for (const Property& property : component.type().properties) {
        if (!property.type.containsKind(ValueKind::Reference)) continue;
        property.get(component).forEach<NodeRef>([&](const NodeRef& ref) {
            if (const Node* target = context.scene().find(ref.id);
                target && target->isPresent() && arrowCount++ < maxArrowCount)
                OverlayPainter{painter, context.view}.drawArrow(node.worldPosition(), target->worldPosition(),
                                                                markerRadius);
        });
    }
}

/// Paints the helpers of the nearest project components. Their count is limited to keep painting fast.
void paintProjectHelpers(QPainter& painter, const ToolContext& context)
{
    constexpr std::size_t maxCount = 200;
    const glm::vec3 eye = context.view.eye();
    std::vector<std::pair<float, const Component*>> found;
    for (const ComponentType* type : context.document().types().all()) {
        if (type->builtin || (!type->hasReferences && type->displayInfo.shape == ComponentDisplayInfo::Shape::None))
            continue;
        for (const Component* component : context.scene().allComponents(*type))
            found.emplace_back(glm::distance(eye, glm::vec3{component->owner()->cachedWorldTransform()[3]}), component);
    }
    const auto last = found.begin() + static_cast<std::ptrdiff_t>(std::min(maxCount, found.size()));
    std::ranges::partial_sort(found, last, {},
                              [](const auto& entry) { return std::tie(entry.first, entry.second->owner()->id()); });
    for (const auto& [distance, component] : std::span{found.begin(), last}) {
        if (!findAncestor(component->owner(),
                          [&](const Node& node) { return !context.document().viewState().isDrawn(node); }))
            paintComponentHelper(painter, context, *component, false);
    }
}

void paintSelectionHelpers(QPainter& painter, const ToolContext& context, const Node& node)
{
    for (const auto paintSelection : getVisualizers().selectionPainters)
        paintSelection(painter, context, node);
    if (const CanvasRoot* canvas = CanvasRoot::findOutermost(node);
        canvas && canvas->isOverlay() && !context.session.findViewedCanvas())
        return;
    for (const Component& component : node.components())
        paintComponentHelper(painter, context, component, true);
}

/// Ignores hits within 0.5 m of the marker, such as the lamp's own mesh.
bool isMarkerOccluded(const ToolContext& context, const Marker& marker)
{
    const Ray ray = context.view.getRayThroughPixel(marker.pixel);
    const ViewState& state = context.document().viewState();
    const Hit hit = castRay(context.scene(), ray, [&](const Node& node) { return state.isDrawn(node); });
    return hit && hit.distance + 0.5F < glm::distance(ray.origin, marker.component->owner()->worldPosition());
}

void paintMarker(QPainter& painter, const Marker& marker, bool selected, double radius)
{

    painter.setPen(selected ? QPen{selectionColor, 2} : QPen{Qt::NoPen});
    painter.setBrush(QColor{18, 19, 23, 130});
    painter.drawEllipse(toPoint(marker.pixel), radius, radius);

    const int side = static_cast<int>(radius * 1.4);
    const QRect area{toPoint(marker.pixel - side / 2.0).toPoint(), QSize{side, side}};
    const std::string_view iconName = marker.component->getIconName();
    icon(iconName.empty() ? "dot" : toQt(iconName), getColor(marker.component->type())).paint(&painter, area);
}

} // namespace

void paintHelpers(QPainter& painter, const ToolContext& context)
{
    constexpr std::size_t maxSelectionHelpers = 64;
    const Selection& selection = context.document().selection();
    if (context.settings().icons && !context.session.findViewedCanvas()) paintProjectHelpers(painter, context);
    for (const auto paintScene : getVisualizers().scenePainters)
        if (!context.session.findViewedCanvas()) paintScene(painter, context);
    for (const NodeId& id : selection.ids() | std::views::reverse | std::views::take(maxSelectionHelpers)) {
        if (const Node* node = context.scene().find(id)) paintSelectionHelpers(painter, context, *node);
    }
    if (const Node* active = context.session.activeNode();
        active && active->parent() && !CanvasRoot::findOutermost(*active)) {
        // The outline covers only visible pixels; this box also shows the occluded extent.
        painter.setPen(QColor{255, 255, 255, 90});
        OverlayPainter{painter, context.view}.drawBox(active->worldBounds(), 0.12);
    }
    const std::vector<Marker> markers = listMarkers(context);
    constexpr std::size_t maxMarkerCount = 500; // the nearest; more would obscure the scene
    for (const Marker& marker : std::span{markers}.last(std::min(markers.size(), maxMarkerCount))) {
        const Node& node = *marker.component->owner();
        const bool selected = selection.contains(node.id());
        // With many markers, each is at most 1 m wide, and fades if it is occluded.
        const double pixelsPerMetre = 1 / context.view.getPixelWorldSize(node.worldPosition());
        const bool isCompact = markers.size() > 24 && !selected;
        painter.setOpacity(isCompact && isMarkerOccluded(context, marker) ? 0.25 : 1);
        paintMarker(painter, marker, selected,
                    isCompact ? std::clamp(pixelsPerMetre / 2, 4.0, markerRadius * 0.8) : markerRadius);
    }
    painter.setOpacity(1);
}

ViewOrientationGizmo::ViewOrientationGizmo(const EditorCamera& camera, const glm::dvec2& viewSize)
    : m_camera{camera}, m_center{viewSize.x - orientationGizmoRadius - 24, orientationGizmoRadius + 22}
{
    for (int i = 0; AxisHandle& handle : m_handles) {
        const float side = i % 2 == 0 ? 1.0F : -1.0F;
        const glm::vec3 viewAxis = glm::transpose(camera.orientation())[i / 2] * side;
        handle = {i++ / 2, side, m_center + glm::dvec2{viewAxis.x, -viewAxis.y} * orientationGizmoRadius, viewAxis.z};
    }
    std::ranges::stable_sort(m_handles, {}, &AxisHandle::depth);
}

QRectF ViewOrientationGizmo::getToggleRect() const
{
    return {m_center.x - 50, m_center.y + orientationGizmoRadius + 14, 100, 20};
}

bool ViewOrientationGizmo::contains(const glm::dvec2& pixel) const
{
    return glm::distance(pixel, m_center) < orientationGizmoRadius + axisHandleRadius + 3 ||
           getToggleRect().contains(toPoint(pixel));
}

const ViewOrientationGizmo::AxisHandle* ViewOrientationGizmo::findHandleAt(const glm::dvec2& pixel) const
{
    for (const AxisHandle& handle : m_handles | std::views::reverse)
        if (glm::distance(handle.pixel, pixel) < axisHandleRadius + 2) return &handle;
    return nullptr;
}

EditorCamera ViewOrientationGizmo::createAxisCamera(EditorCamera camera, int axis, float side)
{
    const std::array<glm::vec2, 3> angles{{{0, 90 * side}, {-90 * side, 0}, {0, 90 - 90 * side}}};
    camera.angles = angles[static_cast<std::size_t>(axis)];
    camera.orthographic = true;
    return camera;
}

EditorCamera ViewOrientationGizmo::getCameraAfterClick(const glm::dvec2& pixel) const
{
    // A click on the handle that faces the camera switches to the opposite side.
    if (const AxisHandle* handle = findHandleAt(pixel))
        return createAxisCamera(m_camera, handle->axis,
                                handle->depth > 0.999F && m_camera.orthographic ? -handle->side : handle->side);
    EditorCamera camera = m_camera;
    if (getToggleRect().contains(toPoint(pixel))) camera.orthographic = !camera.orthographic;
    return camera;
}

void ViewOrientationGizmo::paint(QPainter& painter, const glm::dvec2& cursor) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor{18, 19, 23, contains(cursor) ? 120 : 50});
    painter.drawEllipse(toPoint(m_center), orientationGizmoRadius + axisHandleRadius + 3,
                        orientationGizmoRadius + axisHandleRadius + 3);
    painter.setBrush(QColor{18, 19, 23, 120});
    painter.drawRoundedRect(getToggleRect(), 10, 10);
    painter.setPen(QColor{235, 237, 242});
    painter.drawText(getToggleRect(), Qt::AlignCenter, m_camera.orthographic ? tr("Orthographic") : tr("Perspective"));
    for (const AxisHandle& handle : m_handles) {
        const QColor color = getAxisColor(handle.axis);
        painter.setPen({color, 2});
        if (handle.side > 0) painter.drawLine(toPoint(m_center), toPoint(handle.pixel));
        painter.setPen({&handle == findHandleAt(cursor) ? QColor{Qt::white} : color, 1.4});
        painter.setBrush(handle.side > 0 ? color : color.darker(260));
        painter.drawEllipse(toPoint(handle.pixel), axisHandleRadius - (handle.side > 0 ? 0 : 2),
                            axisHandleRadius - (handle.side > 0 ? 0 : 2));
        painter.setPen(QColor{16, 17, 20});
        if (handle.side > 0)
            painter.drawText(QRectF{toPoint(handle.pixel - axisHandleRadius), toPoint(handle.pixel + axisHandleRadius)},
                             Qt::AlignCenter, QChar{'X' + handle.axis});
    }
}

} // namespace diorama
