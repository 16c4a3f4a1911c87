#include "editor/tools/ShapeTool.h"

#include "editor/core/Labels.h"
#include "editor/document/Transaction.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"
#include "editor/tools/Volume.h"
#include "model/math/Rotation.h"

#include <QPainter>

namespace diorama {

namespace {

/// The centre of a volume's face, a point of a path, or the insertion position of a new point.
struct ShapeHandle {
    std::string component;
    glm::vec3 local;
    int axis = -1;  ///< of a face
    float side = 0; ///< 1 or -1 for a face
    std::size_t point = 0;
    bool insertsPoint = false;

    bool operator==(const ShapeHandle&) const = default;
};

/// The selection part of a path's point; empty for any other handle.
std::string getPartName(const ShapeHandle& handle)
{
    return handle.axis < 0 && !handle.insertsPoint ? joinPath(handle.component, std::to_string(handle.point))
                                                   : std::string{};
}

std::vector<ShapeHandle> listShapeHandles(const Node* node)
{
    std::vector<ShapeHandle> handles;
    if (!node) return handles;
    for (const Component& component : node->components()) {
        const std::optional<Volume> volume = Volume::findForComponent(component);
        if (!volume) continue;
        for (int i = 0; i < 6 && volume->kind != Volume::Kind::Points; ++i) {
            glm::vec3 faceCenter = volume->bounds.center();
            faceCenter[i / 2] = i % 2 == 0 ? volume->bounds.min[i / 2] : volume->bounds.max[i / 2];
            handles.push_back({component.id(), faceCenter, i / 2, i % 2 == 0 ? -1.0F : 1.0F});
        }
        if (volume->kind != Volume::Kind::Points) continue;
        const std::vector<glm::vec3>& points = volume->points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            handles.push_back({.component = component.id(), .local = points[i], .point = i});
            if (i > 0)
                handles.push_back({.component = component.id(),
                                   .local = (points[i - 1] + points[i]) / 2.0F,
                                   .point = i,
                                   .insertsPoint = true});
        }
        const glm::vec3 direction = points.size() > 1 && points.back() != points.end()[-2]
                                        ? glm::normalize(points.back() - points.end()[-2])
                                        : glm::vec3{1, 0, 0};
        handles.push_back({.component = component.id(),
                           .local = points.empty() ? glm::vec3{0} : points.back() + direction,
                           .point = points.size(),
                           .insertsPoint = true});
    }
    return handles;
}

void paintShapeHandles(QPainter& painter, const ToolContext& context, const std::optional<ShapeHandle>& highlighted)
{
    const Node* node = context.session.activeNode();
    for (const ShapeHandle& handle : listShapeHandles(node)) {
        const bool isHighlighted =
            highlighted && std::tie(highlighted->component, highlighted->axis, highlighted->side, highlighted->point,
                                    highlighted->insertsPoint) ==
                               std::tie(handle.component, handle.axis, handle.side, handle.point, handle.insertsPoint);
        const bool isSelected = std::ranges::contains(context.document().selection().parts(), getPartName(handle));
        painter.setPen(isHighlighted ? highlightColor
                                     : (isSelected ? selectionColor : getAxisColor(handle.axis < 0 ? 3 : handle.axis)));
        OverlayPainter{painter, context.view, node->worldTransform()}.drawDot(handle.local,
                                                                              handle.insertsPoint ? 3.5 : 5.5);
    }
}

/// The opposite face stays fixed, if the volume has a centre property.
class ShapeGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(ShapeGesture)
public:
    ShapeGesture(const ToolContext& context, ShapeHandle handle)
        : m_transaction{context.document()}, m_start{context}, m_handle{std::move(handle)},
          m_node{*context.session.activeNode()}
    {
    }

    void move(const ToolContext& context) override
    {
        if (!m_transaction.isOpen()) return;
        const glm::dmat4 world = m_node.exactWorldTransform();
        const glm::dvec3 position = world * glm::dvec4{m_handle.local, 1};
        const glm::dvec3 viewRay = m_start.view.getDirectionTo(position);
        const glm::dvec3 outward = glm::dvec3{world[std::max(m_handle.axis, 0)]} * double{m_handle.side};
        // A point moves in the horizontal plane, unless that is edge-on to the view.
        const glm::dvec3 groundNormal = std::abs(viewRay.y) > 0.1 ? glm::dvec3{0, 1, 0} : viewRay;
        const glm::dvec3 normal =
            m_handle.axis < 0 ? groundNormal : glm::normalize(glm::cross(outward, glm::cross(viewRay, outward)));
        const auto from = intersectPlane(m_start.ray(), position, normal);
        const auto to = intersectPlane(context.ray(), position, normal);
        if (!from || !to) return;
        context.session.report(m_transaction.preview([&](const Scene& scene) {
            return catchError([&] {
                EditBuilder edits{scene};
                const Volume volume = Volume::findForComponent(*m_node.componentById(m_handle.component)).value();
                const double step = context.snapsToSteps() ? context.settings().gridStep : 0.01;
                if (m_handle.axis < 0)
                    movePoint(edits, volume, computeRegularizedInverse(world) * glm::dvec4{position + *to - *from, 1},
                              step);
                else
                    resize(edits, volume, glm::dot(*to - *from, outward) / glm::dot(outward, outward), step);
                return edits.finish(TranslatableString::tr("Change the shape of %1").arg(getDisplayName(m_node)));
            });
        }));
    }

    void finish(const ToolContext& /*context*/) override { m_transaction.commit(); }
    void paint(QPainter& painter, const ToolContext& context) const override
    {
        paintShapeHandles(painter, context, m_handle);
    }
    [[nodiscard]] QString readout() const override { return m_readout; }

private:
    void movePoint(EditBuilder& edits, const Volume& volume, const glm::dvec3& local, double step)
    {
        glm::vec3 point{};
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = roundNoise(snapToStep(local[axis], step), 1e-5);
        ValueList points(volume.points.begin(), volume.points.end());
        if (m_handle.insertsPoint) points.emplace(points.begin() + static_cast<std::ptrdiff_t>(m_handle.point));
        points[m_handle.point] = point;
        edits.set(m_node, joinPath(m_handle.component, volume.sizeKey), std::move(points));
        m_readout =
            QString{"X %1  Y %2  Z %3"}.arg(formatRounded(point.x), formatRounded(point.y), formatRounded(point.z));
    }

    void resize(EditBuilder& edits, const Volume& volume, double sizeDelta, double step)
    {
        const auto setValue = [&](std::string_view key, Value value) {
            edits.set(m_node, joinPath(m_handle.component, key), std::move(value));
        };
        const int axis = m_handle.axis;
        const double oldSize = volume.bounds.size()[axis];
        const double size = std::max(
            std::round(snapToStep(oldSize + sizeDelta * (volume.centerKey.empty() ? 2 : 1), step) * 1e5) / 1e5, 0.01);
        m_readout = tr("%1 m").arg(formatRounded(size));
        if (!volume.centerKey.empty()) {
            glm::vec3 center = findProperty(volume.component->type().properties, volume.centerKey)
                                   ->get(*volume.component)
                                   .as<glm::vec3>();
            center[axis] = roundNoise(center[axis] + (size - oldSize) / 2 * m_handle.side, 1e-5);
            setValue(volume.centerKey, center);
        }
        if (volume.kind == Volume::Kind::Box)
            setValue(joinPath(volume.sizeKey, std::string(1, static_cast<char>('x' + axis))), size);
        else if (volume.kind == Volume::Kind::Capsule && axis == 1)
            setValue("height", size);
        else
            setValue(volume.sizeKey, size / 2);
    }

    Transaction m_transaction;
    ToolContext m_start;
    ShapeHandle m_handle;
    const Node& m_node;
    QString m_readout;
};

class ShapeTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        hover(context);
        const std::string part = m_hovered ? getPartName(*m_hovered) : std::string{};
        context.document().select(
            context.document().selection().withParts(part.empty() ? std::vector<std::string>{} : std::vector{part}));
        return m_hovered ? std::make_unique<ShapeGesture>(context, *m_hovered) : nullptr;
    }

    [[nodiscard]] bool acceptsKey(const ToolContext& context, int key) const override
    {
        return key == Qt::Key_Delete && findSelectedPoint(context);
    }

    void handleKey(const ToolContext& context, int /*key*/) override
    {
        const ShapeHandle handle = findSelectedPoint(context).value();
        const Node& node = *context.session.activeNode();
        const Volume volume = Volume::findForComponent(*node.componentById(handle.component)).value();
        ValueList points(volume.points.begin(), volume.points.end());
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.point));
        context.session.perform(
            setProperty(context.scene(), {&node.id(), 1}, joinPath(handle.component, volume.sizeKey), points));
        context.document().select(context.document().selection().withParts({}));
    }

    bool hover(const ToolContext& context) override
    {
        const std::optional<ShapeHandle> before = std::exchange(m_hovered, std::nullopt);
        const Node* node = context.session.activeNode();
        double minDistance = 11;
        for (const ShapeHandle& handle : listShapeHandles(node)) {
            const glm::dvec3 position{node->worldTransform() * glm::vec4{handle.local, 1}};
            const double distance =
                glm::distance(context.view.project(position).value_or(glm::dvec2{HUGE_VAL}), context.pixel);
            if (distance < minDistance) std::tie(minDistance, m_hovered) = std::pair{distance, handle};
        }
        return before != m_hovered;
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        paintShapeHandles(painter, context, m_hovered);
    }

    [[nodiscard]] QString hint(const ToolContext& context) const override
    {
        return listShapeHandles(context.session.activeNode()).empty()
                   ? tr("Select a node with a collider or a helper shape")
                   : tr("Drag a dot: resize, or move a point  ·  A small dot adds a point  ·  Delete: remove the "
                        "selected point  ·  Ctrl: grid");
    }

private:
    static std::optional<ShapeHandle> findSelectedPoint(const ToolContext& context)
    {
        for (const ShapeHandle& handle : listShapeHandles(context.session.activeNode()))
            if (std::ranges::contains(context.document().selection().parts(), getPartName(handle))) return handle;
        return std::nullopt;
    }

    std::optional<ShapeHandle> m_hovered;
};

} // namespace

std::unique_ptr<Tool> createShapeTool() { return std::make_unique<ShapeTool>(); }

} // namespace diorama
