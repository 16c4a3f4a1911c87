#include "editor/tools/Gizmo.h"

#include "editor/operations/Queries.h"
#include "editor/tools/OverlayPainter.h"
#include "model/math/Rotation.h"
#include "model/scene/ComponentInterfaces.h"
#include "model/scene/Traversal.h"

#include <QPainter>
#include <numbers>

namespace diorama {

namespace {

/// The screen geometry of a handle, for painting and hit testing.
struct HandleShape {
    Handle handle;
    QPolygonF line;
    QPolygonF area;
};

QPolygonF createCircle(const QPointF& center, double radius)
{
    QPolygonF circle;
    for (int i = 0; i <= 60; ++i)
        circle << center + QPointF{std::cos(i * std::numbers::pi / 30), std::sin(i * std::numbers::pi / 30)} * radius;
    return circle;
}

class HandleShapeBuilder {
public:
    HandleShapeBuilder(const Gizmo& gizmo, const View& view)
        : m_gizmo{gizmo}, m_view{view}, m_size{view.getPixelWorldSize(gizmo.center) * Gizmo::radius},
          m_viewDirection{view.getDirectionTo(gizmo.center)}
    {
    }

    /// Returns the shapes in hit-test priority order.
    std::vector<HandleShape> buildShapes()
    {
        if (!m_view.project(m_gizmo.center)) return {};
        m_shapes.push_back(
            {{Handle::Kind::Free}, {}, createCircle(projectOffset({}), m_gizmo.mode == GizmoMode::Rotate ? 13 : 9)});
        for (int axis = 0; axis < 3; ++axis) {
            if (m_gizmo.mode == GizmoMode::Rotate)
                addRing(axis);
            else
                addPlane(axis);
        }
        if (m_gizmo.mode == GizmoMode::Rotate)
            m_shapes.push_back({{Handle::Kind::Screen}, createCircle(projectOffset({}), Gizmo::radius * 1.18), {}});
        else
            for (int axis = 0; axis < 3; ++axis)
                addArrow(axis);
        return std::move(m_shapes);
    }

private:
    [[nodiscard]] QPointF projectOffset(const glm::dvec3& offset) const
    {
        return toPoint(m_view.project(m_gizmo.center + offset * m_size).value_or(glm::dvec2{0}));
    }

    void addArrow(int axis)
    {
        const QLineF shaft{projectOffset(m_gizmo.axes[axis] * 0.16), projectOffset(m_gizmo.axes[axis])};
        if (shaft.length() < 14) return;
        const QPointF tangent = (shaft.p2() - shaft.p1()) / shaft.length() * 5.5;
        const QPointF normal{-tangent.y(), tangent.x()};
        const QPointF end = shaft.p2();
        const QPolygonF tip =
            m_gizmo.mode == GizmoMode::Move
                ? QPolygonF{{end + normal, end + tangent * 3, end - normal}}
                : QPolygonF{{end + normal, end + normal + tangent * 2, end - normal + tangent * 2, end - normal}};
        m_shapes.push_back({{Handle::Kind::Axis, axis}, {{shaft.p1(), end}}, tip});
    }

    void addPlane(int axis)
    {
        const auto getNearAxis = [this](int i) {
            return glm::dot(m_gizmo.axes[i % 3], m_viewDirection) > 0.01 ? -m_gizmo.axes[i % 3] : m_gizmo.axes[i % 3];
        };
        const glm::dvec3 u = getNearAxis(axis + 1);
        const glm::dvec3 v = getNearAxis(axis + 2);
        if (std::abs(glm::dot(glm::cross(u, v), m_viewDirection)) < 0.2) return;
        constexpr double inner = 0.27;
        constexpr double outer = 0.5;
        m_shapes.push_back({{Handle::Kind::Plane, axis},
                            {},
                            {{projectOffset(u * inner + v * inner), projectOffset(u * outer + v * inner),
                              projectOffset(u * outer + v * outer), projectOffset(u * inner + v * outer)}}});
    }

    void addRing(int axis)
    {
        // Only the near half, unless the ring faces the camera.
        const glm::dmat3 frame = orthonormalized({m_gizmo.axes[axis], -m_viewDirection, glm::dvec3{0}});
        const int halfSegmentCount = std::abs(glm::dot(frame[0], m_viewDirection)) > 0.93 ? 36 : 19;
        QPolygonF ring;
        for (int i = -halfSegmentCount; i <= halfSegmentCount; ++i)
            ring << projectOffset(frame[1] * std::cos(i * std::numbers::pi / 36) +
                                  frame[2] * std::sin(i * std::numbers::pi / 36));
        m_shapes.push_back({{Handle::Kind::Axis, axis}, ring, {}});
    }

    const Gizmo& m_gizmo;
    const View& m_view;
    double m_size;
    glm::dvec3 m_viewDirection;
    std::vector<HandleShape> m_shapes;
};

double computePolylineDistance(const QPolygonF& line, const glm::dvec2& pixel)
{
    double minDistance = HUGE_VAL;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const glm::dvec2 from = toPixel(line[i - 1]);
        const glm::dvec2 segment = toPixel(line[i]) - from;
        minDistance = std::min(minDistance,
                               glm::distance(pixel, from + segment * std::clamp(glm::dot(pixel - from, segment) /
                                                                                    (glm::dot(segment, segment) + 1e-9),
                                                                                0.0, 1.0)));
    }
    return minDistance;
}

} // namespace

std::vector<const Node*> getMovableNodes(const Document& document)
{
    std::vector<const Node*> nodes = document.selection().nodes(document.scene());
    const ViewState& state = document.viewState();
    if (state.locked.empty() && state.lockedLayers.empty() && document.scene().instances().empty()) return nodes;
    std::erase_if(nodes, [&](const Node* node) {
        return findAncestor(node,
                            [&](const Node& ancestor) { return !ancestor.isPresent() || state.isLocked(ancestor); });
    });
    return nodes;
}

glm::dmat3 Gizmo::getAxes(const Node& node, const ToolSettings& settings)
{
    if (!settings.isLocal()) return glm::dmat3{1};
    const glm::dmat3 worldAxes{node.exactWorldTransform()};
    if (settings.getGizmoMode() == GizmoMode::Rotate || isSingular(worldAxes)) return orthonormalized(worldAxes);
    return {glm::normalize(worldAxes[0]), glm::normalize(worldAxes[1]), glm::normalize(worldAxes[2])};
}

std::optional<Gizmo> Gizmo::createForSession(const Session& session)
{
    const std::vector<const Node*> nodes = getMovableNodes(*session.document());
    if (nodes.empty() || session.document()->isReadOnly()) return std::nullopt;
    // In the 3D view an overlay canvas is drawn in screen space, not at its nodes' world transforms.
    if (const CanvasRoot* canvas = CanvasRoot::findOutermost(*nodes.back());
        canvas && canvas->isOverlay() && canvas->owner() != session.findViewedCanvas())
        return std::nullopt;
    const ToolSettings& settings = session.settings();
    Gizmo gizmo{settings.getGizmoMode(), getPivot(*nodes.back()), getAxes(*nodes.back(), settings)};
    if (settings.pivot == Pivot::Center) {
        BoundingBox bounds;
        for (const Node* node : nodes) {
            if (node->worldBounds().empty())
                bounds.add(glm::vec3{getPivot(*node)});
            else
                bounds.add(node->worldBounds());
        }
        gizmo.center = bounds.center();
    }
    return gizmo;
}

std::optional<Handle> Gizmo::findHandleAt(const View& view, const glm::dvec2& pixel) const
{
    std::optional<Handle> nearest;
    double minDistance = 8;
    for (const HandleShape& shape : HandleShapeBuilder{*this, view}.buildShapes()) {
        if (shape.area.containsPoint(toPoint(pixel), Qt::OddEvenFill)) return shape.handle;
        if (const double distance =
                std::min(computePolylineDistance(shape.line, pixel), computePolylineDistance(shape.area, pixel) + 4);
            distance < minDistance) {
            minDistance = distance;
            nearest = shape.handle;
        }
    }
    return nearest;
}

std::optional<glm::dvec2> Gizmo::getHandlePosition(const View& view, Handle handle) const
{
    for (const HandleShape& shape : HandleShapeBuilder{*this, view}.buildShapes()) {
        if (shape.handle != handle) continue;
        return toPixel(shape.line.empty() ? shape.area.boundingRect().center() : shape.line[shape.line.size() * 2 / 3]);
    }
    return std::nullopt;
}

void Gizmo::paint(QPainter& painter, const View& view, std::optional<Handle> highlighted, bool highlightedOnly) const
{
    const std::vector<HandleShape> shapes = HandleShapeBuilder{*this, view}.buildShapes();
    for (const HandleShape& shape : shapes | std::views::reverse) {
        const Handle::Kind kind = shape.handle.kind;
        if (highlightedOnly && shape.handle != highlighted) continue;
        QColor color = kind == Handle::Kind::Axis || kind == Handle::Kind::Plane ? getAxisColor(shape.handle.axis)
                                                                                 : QColor{232, 234, 240};
        if (shape.handle == highlighted) color = highlightColor;
        const double width = kind == Handle::Kind::Axis ? 2.6 : 1.5;
        painter.setPen({QColor{0, 0, 0, 70}, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.drawPolyline(shape.line);
        painter.setPen({color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.drawPolyline(shape.line);
        painter.setPen({color, 1.4});
        if (kind != Handle::Kind::Axis) color.setAlpha(shape.handle == highlighted ? 170 : 80);
        painter.setBrush(color);
        painter.drawPolygon(shape.area);
    }
}

} // namespace diorama
