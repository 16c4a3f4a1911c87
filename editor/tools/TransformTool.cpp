#include "editor/tools/TransformTool.h"

#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"
#include "editor/tools/TransformGestures.h"
#include "model/scene/Traversal.h"

#include <QPainter>

namespace diorama {

namespace {

class TransformTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TransformTool)
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        hover(context);
        if (m_vertex) return startVertexMove(context, *m_vertex);
        return m_hovered ? startTransform(context, *getGizmo(context), *m_hovered) : nullptr;
    }

    bool hover(const ToolContext& context) override
    {
        const std::tuple before{m_hovered, m_vertex, std::exchange(m_isVertexMode, isVertexMode(context))};
        m_hovered = getGizmo(context) && !isVertexMode(context)
                        ? getGizmo(context)->findHandleAt(context.view, context.pixel)
                        : std::nullopt;
        m_vertex.reset();
        if (getGizmo(context) && isVertexMode(context)) {
            const Selection& selection = context.document().selection();
            m_vertex = findNearestVertex(context, {}, [&](const Node& node) {
                return findAncestor(&node, [&](const Node& ancestor) { return selection.contains(ancestor.id()); }) !=
                       nullptr;
            });
        }
        return before != std::tuple{m_hovered, m_vertex, m_isVertexMode};
    }

    void refresh() override
    {
        m_isGizmoCached = false;
        m_vertex.reset();
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        if (getGizmo(context) && !isVertexMode(context)) getGizmo(context)->paint(painter, context.view, m_hovered);
        painter.setPen(highlightColor);
        if (m_vertex) OverlayPainter{painter, context.view}.drawDot(*m_vertex, 5);
    }

    [[nodiscard]] QString hint(const ToolContext& context) const override
    {
        if (isVertexMode(context)) return tr("Drag a vertex of the selection onto another  ·  Alt: duplicate");
        if (!m_hovered) return Tool::hint(context);
        return context.settings().getGizmoMode() == GizmoMode::Move
                   ? tr("Drag: move  ·  Alt: duplicate  ·  Ctrl: grid  ·  Shift: onto surfaces  ·  V: by a vertex")
                   : tr("Drag: transform  ·  Alt: duplicate  ·  Ctrl: in steps");
    }

private:
    static bool isVertexMode(const ToolContext& context)
    {
        return context.snapsToVertex() && context.settings().getGizmoMode() == GizmoMode::Move;
    }
    const std::optional<Gizmo>& getGizmo(const ToolContext& context) const
    {
        if (!std::exchange(m_isGizmoCached, true)) m_gizmo = Gizmo::createForSession(context.session);
        return m_gizmo;
    }

    mutable std::optional<Gizmo> m_gizmo;
    mutable bool m_isGizmoCached = false;
    bool m_isVertexMode = false;
    std::optional<Handle> m_hovered;
    std::optional<glm::dvec3> m_vertex;
};

} // namespace

std::unique_ptr<Tool> createTransformTool() { return std::make_unique<TransformTool>(); }

} // namespace diorama
