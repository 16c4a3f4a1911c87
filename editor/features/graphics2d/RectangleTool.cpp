#include "editor/features/graphics2d/RectangleTool.h"

#include "editor/core/Labels.h"
#include "editor/document/Transaction.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/TransformOperations.h"
#include "editor/tools/Gizmo.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"
#include "model/features/graphics2d/CanvasComponent.h"
#include "model/features/graphics2d/FlatComponent.h"
#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"

#include <QPainter>

namespace diorama {

namespace {

struct RectangleHandle {
    enum class Kind : std::uint8_t { Origin, Size, Rotate, Skew, Move };

    Kind kind;
    glm::vec2 side{0}; ///< -1, 0 or 1 along each of the node's axes
    glm::dvec2 pixel{0};
};

const FlatComponent* findFirstDrawable2D(const Node& node)
{
    for (const Component& component : node.components())
        if (const FlatComponent* drawable = FlatComponent::of(component)) return drawable;
    return nullptr;
}

const Node* findEditedNode(const ToolContext& context)
{
    const Node* node = context.session.activeNode();
    return node && Gizmo::createForSession(context.session) && !computeRectangle(*node).empty() ? node : nullptr;
}

std::vector<RectangleHandle> listHandles(const Node& node, const View& view)
{
    const BoundingBox box = computeRectangle(node);
    const auto projectLocal = [&](const glm::vec3& localPoint) {
        return view.project(node.worldTransform() * glm::vec4{localPoint, 1}).value_or(glm::dvec2{-1e6});
    };
    const auto getEdgePixel = [&](const glm::vec2& side) {
        return projectLocal(box.center() + glm::vec3{side, 0} * box.size() / 2.0F);
    };
    const auto getOuterPixel = [&](const glm::vec2& side, double pixels) {
        return getEdgePixel(side) + glm::normalize(getEdgePixel(side) - getEdgePixel({}) + 1e-6) * pixels;
    };
    // A skew is dragged by the edge that is farther from the origin.
    const glm::vec2 farSide{getSigns(box.center() - node.transform().origin + 1e-3F)};
    std::vector<RectangleHandle> handles{
        {RectangleHandle::Kind::Origin, {}, projectLocal(node.transform().origin)},
        {RectangleHandle::Kind::Rotate, {}, getOuterPixel({0, 1}, 44)},
        {RectangleHandle::Kind::Skew, {0, farSide.y}, getOuterPixel({0, farSide.y}, 20)},
        {RectangleHandle::Kind::Skew, {farSide.x, 0}, getOuterPixel({farSide.x, 0}, 20)}};
    // Size handles have hit priority. If one covers the origin, the origin is still hit at the edge of its ring.
    for (const int i : {0, 1, 2, 3, 5, 6, 7, 8})
        handles.insert(handles.begin(),
                       {RectangleHandle::Kind::Size, {i % 3 - 1, i / 3 - 1}, getEdgePixel({i % 3 - 1, i / 3 - 1})});
    return handles;
}

std::optional<glm::dvec3> intersectNodePlane(const glm::dmat4& world, const ToolContext& context)
{
    return intersectPlane(context.ray(), world[3],
                          glm::normalize(glm::cross(glm::dvec3{world[0]}, glm::dvec3{world[1]})));
}

void paintRectangleHandles(QPainter& painter, const ToolContext& context,
                           const std::optional<RectangleHandle>& highlighted)
{
    const Node* node = findEditedNode(context);
    if (!node) return;
    painter.setPen({selectionColor, 1.5});
    OverlayPainter{painter, context.view, node->worldTransform()}.drawBox(computeRectangle(*node));
    for (const RectangleHandle& handle : listHandles(*node, context.view)) {
        const QPointF position = toPoint(handle.pixel);
        const QColor color = highlighted && highlighted->kind == handle.kind && highlighted->side == handle.side
                                 ? highlightColor
                                 : QColor{Qt::white};
        painter.setPen(handle.kind == RectangleHandle::Kind::Origin ? QPen{color, 2} : QPen{QColor{20, 20, 24}});
        painter.setBrush(handle.kind == RectangleHandle::Kind::Origin ? QColor{72, 146, 250, 70} : color);
        if (handle.kind == RectangleHandle::Kind::Size)
            painter.drawRect(QRectF{position - QPointF{4, 4}, QSizeF{8, 8}});
        else if (handle.kind == RectangleHandle::Kind::Skew)
            painter.drawPolygon(QPolygonF{{position + QPointF{6, 0}, position + QPointF{0, 6}, position - QPointF{6, 0},
                                           position - QPointF{0, 6}}});
        else
            painter.drawEllipse(position, handle.kind == RectangleHandle::Kind::Origin ? 9 : 5,
                                handle.kind == RectangleHandle::Kind::Origin ? 9 : 5);
    }
}

class RectangleGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(RectangleGesture)
public:
    RectangleGesture(const ToolContext& context, const Node& node, const RectangleHandle& handle)
        : m_transaction{context.document()}, m_node{node}, m_handle{handle}, m_world{node.exactWorldTransform()},
          m_from{intersectNodePlane(m_world, context).value_or(m_world[3])}
    {
    }

    void move(const ToolContext& context) override
    {
        const std::optional<glm::dvec3> to = intersectNodePlane(m_world, context);
        if (to && m_transaction.isOpen())
            context.session.report(m_transaction.preview(
                [&](const Scene&) { return catchError([&] { return createEdits(*to, context); }); }));
    }

    void finish(const ToolContext& /*context*/) override { m_transaction.commit(); }
    void paint(QPainter& painter, const ToolContext& context) const override
    {
        paintRectangleHandles(painter, context, m_handle);
    }
    [[nodiscard]] QString readout() const override { return m_readout; }
    [[nodiscard]] QString hint() const override
    {
        return tr("Ctrl: in steps  ·  Shift: keep the proportions  ·  Esc: cancel");
    }

private:
    EditBatch createEdits(const glm::dvec3& to, const ToolContext& context)
    {
        const double step = context.snapsToSteps() ? 10 : 1;
        const double angleStep = context.snapsToSteps() ? context.settings().angleStep : 0.5;
        const auto snapOffset = [step](const glm::dvec3& v) {
            return glm::dvec3{snapToStep(v.x, step), snapToStep(v.y, step), 0};
        };
        const glm::dmat4 parent = m_node.computeParentSpace(m_node.parent());
        const glm::dvec3 localDelta = computeRegularizedInverse(m_world) * glm::dvec4{to - m_from, 0};
        Transform transform = m_node.transform();
        // Relative to the origin, with the node's rotation but without its skew and scale.
        const auto toOriginSpace = [&](const glm::dvec3& point) {
            return (glm::dvec3{computeRegularizedInverse(parent) * glm::dvec4{point, 1}} -
                    glm::dvec3{transform.position}) *
                   createRotationMatrix(transform.rotationDegrees);
        };
        const glm::dvec3 a = toOriginSpace(m_from);
        const glm::dvec3 b = toOriginSpace(to);

        EditBuilder edits{context.scene()};
        TranslatableString label = TranslatableString::tr("Resize %1");
        if (m_handle.kind == RectangleHandle::Kind::Move) {
            const glm::dvec3 delta = snapOffset(computeRegularizedInverse(parent) * glm::dvec4{to - m_from, 0});
            m_readout = QString{"X %1   Y %2"}.arg(formatRounded(delta.x), formatRounded(delta.y));
            return moveNodes(context.scene(), getIds(getMovableNodes(context.document())),
                             parent * glm::dvec4{delta, 0})
                .value();
        }
        if (m_handle.kind == RectangleHandle::Kind::Origin) {
            transform.origin += snapOffset(localDelta);
            transform.position = roundPosition(m_node.transform().matrix() * glm::dvec4{transform.origin, 1});
            m_readout =
                QString{"X %1   Y %2"}.arg(formatRounded(transform.origin.x), formatRounded(transform.origin.y));
            label = TranslatableString::tr("Move the origin of %1");
        } else if (m_handle.kind == RectangleHandle::Kind::Rotate) {
            transform.rotationDegrees.z = static_cast<float>(snapToStep(
                transform.rotationDegrees.z + glm::degrees(std::atan2(glm::cross(a, b).z, glm::dot(a, b))), angleStep));
            m_readout = tr("%1°").arg(formatRounded(transform.rotationDegrees.z));
            label = TranslatableString::tr("Rotate %1");
        } else if (m_handle.kind == RectangleHandle::Kind::Skew) {
            const int axis = m_handle.side.x == 0 ? 0 : 1;
            const double slope =
                std::tan(glm::radians(transform.skewDegrees[axis])) + (b[axis] - a[axis]) / a[1 - axis];
            transform.skewDegrees[axis] =
                static_cast<float>(std::clamp(snapToStep(glm::degrees(std::atan(slope)), angleStep), -85.0, 85.0));
            m_readout = tr("%1°").arg(formatRounded(transform.skewDegrees[axis]));
            label = TranslatableString::tr("Skew %1");
        } else {
            resize(edits, transform, snapOffset(localDelta), context.isModifierHeld(Qt::ShiftModifier));
        }
        edits.setTransform(m_node, transform);
        return edits.finish(label.arg(getDisplayName(m_node)));
    }

    /// The opposite edges stay fixed. Sets the drawable's `size` property if it has one, and otherwise scales the node.
    void resize(EditBuilder& edits, Transform& transform, const glm::vec2& delta, bool proportional)
    {
        const BoundingBox box = computeRectangle(m_node);
        const glm::vec2 oldSize = glm::max(glm::vec2{box.size()}, 1e-3F);
        glm::vec2 size = glm::max(oldSize + delta * m_handle.side, 1.0F);
        if (proportional) size = oldSize * (m_handle.side.x != 0 ? size.x / oldSize.x : size.y / oldSize.y);
        m_readout = tr("%1 × %2").arg(formatRounded(size.x), formatRounded(size.y));

        const glm::vec3 anchor = box.center() - glm::vec3{m_handle.side * oldSize / 2.0F, 0};
        const glm::vec3 factors{size / oldSize, 1};
        const FlatComponent* drawable = findFirstDrawable2D(m_node);
        const Property* sizeProperty = drawable ? findProperty(drawable->type().properties, "size") : nullptr;
        const bool hasSizeProperty = sizeProperty && sizeProperty->type.kind == ValueKind::Vec2 &&
                                     (!sizeProperty->relevant || sizeProperty->relevant(*drawable));
        if (hasSizeProperty)
            edits.set(m_node, joinPath(drawable->id(), "size"), size);
        else
            transform.scale *= factors;
        const glm::dvec4 anchorOffset =
            transform.matrix() * glm::dvec4{hasSizeProperty ? anchor * factors : anchor, 1} -
            m_node.transform().matrix() * glm::dvec4{anchor, 1};
        for (int axis = 0; axis < 3; ++axis)
            transform.position[axis] = roundNoise(transform.position[axis] - anchorOffset[axis], 1e-4);
    }

    Transaction m_transaction;
    const Node& m_node;
    RectangleHandle m_handle;
    glm::dmat4 m_world;
    glm::dvec3 m_from;
    QString m_readout;
};

class RectangleTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        hover(context);
        return m_hovered ? std::make_unique<RectangleGesture>(context, *findEditedNode(context), *m_hovered) : nullptr;
    }

    bool hover(const ToolContext& context) override
    {
        const bool wasHovered = std::exchange(m_hovered, std::nullopt).has_value();
        const Node* node = findEditedNode(context);
        if (!node) return wasHovered;
        for (const RectangleHandle& handle : listHandles(*node, context.view))
            if (!m_hovered &&
                glm::distance(handle.pixel, context.pixel) < (handle.kind == RectangleHandle::Kind::Origin ? 11 : 7))
                m_hovered = handle;
        if (const auto point = intersectNodePlane(node->exactWorldTransform(), context); point && !m_hovered) {
            const glm::vec3 localPoint{
                glm::vec2{computeRegularizedInverse(node->exactWorldTransform()) * glm::dvec4{*point, 1}}, 0};
            if (computeRectangle(*node).intersectsBox({localPoint, localPoint}) &&
                !context.isModifierHeld(Qt::ShiftModifier))
                m_hovered = {RectangleHandle::Kind::Move};
        }
        return wasHovered || m_hovered;
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        paintRectangleHandles(painter, context, m_hovered);
    }

    [[nodiscard]] QString hint(const ToolContext& context) const override
    {
        return findEditedNode(context)
                   ? tr("Inside: move  ·  Squares: resize  ·  Diamonds: skew  ·  Dot: rotate  ·  Ring: origin")
                   : Tool::hint(context);
    }

private:
    std::optional<RectangleHandle> m_hovered;
};

} // namespace

BoundingBox computeRectangle(const Node& node)
{
    if (const FlatComponent* drawable = findFirstDrawable2D(node)) return drawable->frame();
    BoundingBox box;
    if (!CanvasComponent::findForNode(node) || node.component<CanvasComponent>()) return box;
    const glm::mat4 toLocal{computeRegularizedInverse(node.exactWorldTransform())};
    walk(node, [&](const Node& descendant) {
        if (const FlatComponent* drawable = findFirstDrawable2D(descendant))
            box.add(drawable->frame().transformed(toLocal * descendant.worldTransform()));
    });
    return box;
}

std::unique_ptr<Tool> createRectangleTool() { return std::make_unique<RectangleTool>(); }

} // namespace diorama
