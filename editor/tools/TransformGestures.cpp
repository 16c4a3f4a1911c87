#include "editor/tools/TransformGestures.h"

#include "editor/document/Transaction.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "editor/operations/TreeOperations.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"
#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"

#include <QPainter>

namespace diorama {

namespace {

QString formatAxisValues(const glm::dvec3& values, const glm::bvec3& axisMask, const QString& pattern)
{
    QStringList parts;
    for (int axis = 0; axis < 3; ++axis)
        if (axisMask[axis]) parts << pattern.arg(QChar{'X' + axis}, formatRounded(values[axis]));
    return parts.join("   ");
}

/// Base of the move, rotate and scale gestures. Previews and commits the change that a subclass computes from the start
/// state.
class TransformGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(TransformGesture)
public:
    TransformGesture(const ToolContext& context, const Gizmo& gizmo, Handle handle)
        : m_gizmo{gizmo}, m_handle{handle}, m_start{context}, m_transaction{context.document()},
          m_ids{getIds(getMovableNodes(context.document()))}, m_copying{context.isModifierHeld(Qt::AltModifier)}
    {
    }

    void move(const ToolContext& context) final
    {
        if (!m_transaction.isOpen()) return;
        if (std::exchange(m_copying, false)) createCopies(context);
        const WorldDeltaFunction change = computeChange(context);
        if (!change || !m_transaction.isOpen()) return;
        const Children children = context.settings().preservesChildTransforms ? Children::Stay : Children::Follow;
        context.session.report(m_transaction.preview(
            [&](const Scene& scene) { return transformNodes(scene, m_ids, change, label(), children); }));
    }

    void finish(const ToolContext& /*context*/) final
    {
        if (m_copyLabel.empty())
            m_transaction.commit();
        else
            m_transaction.commit(m_copyLabel, m_ids);
    }

    [[nodiscard]] QString readout() const final { return m_readout; }
    [[nodiscard]] QString hint() const override { return tr("Ctrl: in steps  ·  Esc: cancel"); }

protected:
    /// An empty result keeps the last preview.
    virtual WorldDeltaFunction computeChange(const ToolContext& context) = 0;
    [[nodiscard]] virtual TranslatableString label() const = 0;

    /// A change about the gizmo's centre, or about each node's pivot. `linear` returns its matrix for a set of axes.
    [[nodiscard]] WorldDeltaFunction
    applyAroundPivots(const ToolSettings& settings,
                      const std::function<glm::dmat3(const glm::dmat3& axes)>& linear) const
    {
        if (settings.pivot != Pivot::Origins)
            return [matrix = applyAroundPivot(m_gizmo.center, linear(m_gizmo.axes))](const Node&) { return matrix; };
        return [&settings, linear](const Node& node) {
            return applyAroundPivot(getPivot(node), linear(Gizmo::getAxes(node, settings)));
        };
    }

    [[nodiscard]] glm::bvec3 getFreeAxes() const
    {
        glm::bvec3 axes{m_handle.kind != Handle::Kind::Axis};
        if (m_handle.kind != Handle::Kind::Free) axes[m_handle.axis] = m_handle.kind == Handle::Kind::Axis;
        return axes;
    }

    /// Where the pointer is on the handle's line or plane, in the gizmo's axes and from its centre.
    [[nodiscard]] std::optional<glm::dvec3> projectOntoHandle(const ToolContext& context) const
    {
        const glm::dvec3 viewRay = m_start.view.getDirectionTo(m_gizmo.center);
        const glm::dvec3 axis = m_gizmo.axes[m_handle.axis];
        glm::dvec3 normal = glm::inverse(m_start.view.view)[2];
        if (m_handle.kind == Handle::Kind::Axis) normal = viewRay - axis * glm::dot(viewRay, axis);
        if (m_handle.kind == Handle::Kind::Plane)
            normal = glm::cross(m_gizmo.axes[(m_handle.axis + 1) % 3], m_gizmo.axes[(m_handle.axis + 2) % 3]);
        const std::optional<glm::dvec3> intersection =
            intersectPlane(context.ray(), m_gizmo.center, glm::normalize(normal));
        if (!intersection) return std::nullopt;
        if (m_handle.kind == Handle::Kind::Axis)
            return glm::dvec3{getFreeAxes()} * glm::dot(*intersection - m_gizmo.center, axis);
        return glm::dvec3{getFreeAxes()} * (glm::inverse(m_gizmo.axes) * (*intersection - m_gizmo.center));
    }

    // NOLINTBEGIN(*-non-private-member-variables-in-classes): this class exists to share them
    Gizmo m_gizmo;
    Handle m_handle;
    ToolContext m_start;
    QString m_readout;
    // NOLINTEND(*-non-private-member-variables-in-classes)

private:
    void createCopies(const ToolContext& context)
    {
        const bool succeeded = context.session.report(catchError([&] {
            EditBatch editBatch = duplicate(context.scene(), m_ids).value();
            m_transaction.apply(context.document(), std::move(editBatch.edits)).value();
            m_ids = std::move(editBatch.created);
            m_copyLabel = std::move(editBatch.label);
        }));
        if (!succeeded) return m_transaction.cancel();
        m_transaction.setCheckpoint();
        context.session.workspace().publish();
        context.document().select(Selection{m_ids});
    }

    Transaction m_transaction;
    NodeIds m_ids;
    bool m_copying;
    std::string m_copyLabel;
};

class MoveGesture final : public TransformGesture {
    Q_DECLARE_TR_FUNCTIONS(MoveGesture)
public:
    MoveGesture(const ToolContext& context, const Gizmo& gizmo, Handle handle, bool byVertex)
        : TransformGesture{context, gizmo, handle}, m_byVertex{byVertex}
    {
        const std::vector<const Node*> nodes = getMovableNodes(context.document());
        m_snapSource = {getPivot(*nodes.back()), orthonormalized(nodes.back()->exactWorldTransform())[1], {}};
        for (const Node* node : nodes)
            m_snapSource.bounds.add(node->worldBounds());
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        const OverlayPainter overlay{painter, context.view};
        const glm::dvec3 center = m_gizmo.center + m_offset;
        for (int axis = 0; axis < 3; ++axis) {
            if (m_handle.kind == Handle::Kind::Free || !getFreeAxes()[axis]) continue;
            painter.setPen({getAxisColor(axis), 1});
            overlay.drawLine(center - m_gizmo.axes[axis] * 1e5, center + m_gizmo.axes[axis] * 1e5);
        }
        painter.setPen(highlightColor);
        if (m_byVertex)
            overlay.drawDot(center, 5);
        else
            Gizmo{m_gizmo.mode, center, m_gizmo.axes}.paint(painter, context.view, m_handle, true);
    }

    [[nodiscard]] QString hint() const override
    {
        return tr("Ctrl: grid  ·  Shift: onto surfaces  ·  V: onto a vertex  ·  Esc: cancel");
    }

private:
    [[nodiscard]] TranslatableString label() const override { return TranslatableString::tr("Move %1"); }

    WorldDeltaFunction computeChange(const ToolContext& context) override
    {
        const Selection& selection = context.document().selection();
        const NodeFilter isUnselected = [&](const Node& node) { return !selection.contains(node.id()); };
        const glm::dmat3 toAxes = glm::inverse(m_gizmo.axes);
        const std::optional<glm::dvec3> vertex =
            m_byVertex || context.vertexKey ? findNearestVertex(context, isUnselected) : std::nullopt;
        glm::dmat4 matrix{1};
        if (vertex) {
            matrix =
                createTranslation(m_gizmo.axes * (glm::dvec3{getFreeAxes()} * (toAxes * (*vertex - m_gizmo.center))));
        } else if (!m_byVertex && context.snapsToSurface() && m_handle.kind == Handle::Kind::Free) {
            matrix = m_snapSource.computeSnapTransform(findSnapTarget(context, isUnselected), context);
        } else {
            const std::optional<glm::dvec3> from = projectOntoHandle(m_start);
            const std::optional<glm::dvec3> to = projectOntoHandle(context);
            if (!from || !to) return {};
            matrix = createTranslation(m_gizmo.axes * snapOffset(*to - *from, context));
        }
        m_offset = glm::dvec3{matrix * glm::dvec4{m_gizmo.center, 1}} - m_gizmo.center;
        m_readout = formatAxisValues(toAxes * m_offset, getFreeAxes(), tr("%1 %2 m"));
        return [matrix](const Node&) { return matrix; };
    }

    /// With world axes the active node snaps to the grid; with local axes `offset` snaps to multiples of the step.
    [[nodiscard]] glm::dvec3 snapOffset(glm::dvec3 delta, const ToolContext& context) const
    {
        const bool snaps = context.snapsToSteps() && !m_byVertex;
        const glm::dvec3 base = snaps && !context.settings().isLocal() ? m_snapSource.pivot : glm::dvec3{0};
        // The largest power of ten that does not exceed the size of a pixel.
        const double fineStep = std::pow(10.0, std::floor(std::log10(m_start.view.getPixelWorldSize(m_gizmo.center))));
        for (int axis = 0; axis < 3; ++axis)
            if (getFreeAxes()[axis] && std::abs(delta[axis]) > fineStep / 2)
                delta[axis] =
                    snapToStep(base[axis] + delta[axis], snaps ? context.settings().gridStep : fineStep) - base[axis];
            else
                delta[axis] = 0;
        return delta;
    }

    SurfaceSnapSource m_snapSource{};
    glm::dvec3 m_offset{0};
    bool m_byVertex;
};

class RotateGesture final : public TransformGesture {
    Q_DECLARE_TR_FUNCTIONS(RotateGesture)
public:
    using TransformGesture::TransformGesture;

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        m_gizmo.paint(painter, context.view, m_handle, true);
        const std::optional<glm::dvec3> from = intersectPlane(m_start.ray(), m_gizmo.center, getAxisIn(m_gizmo.axes));
        if (m_handle.kind == Handle::Kind::Free || !from) return;
        const glm::dvec3 radiusVector =
            glm::normalize(*from - m_gizmo.center) * context.view.getPixelWorldSize(m_gizmo.center) * Gizmo::radius;
        const OverlayPainter overlay{painter, context.view};
        painter.setPen({highlightColor, 1.2});
        overlay.drawLine(m_gizmo.center, m_gizmo.center + radiusVector);
        overlay.drawLine(m_gizmo.center,
                         m_gizmo.center + createRotation(getAxisIn(m_gizmo.axes), m_snappedDegrees) * radiusVector);
        overlay.drawArc(m_gizmo.center, radiusVector * 0.45, glm::cross(getAxisIn(m_gizmo.axes), radiusVector) * 0.45,
                        std::clamp(m_snappedDegrees, -360.0, 360.0));
    }

private:
    [[nodiscard]] TranslatableString label() const override { return TranslatableString::tr("Rotate %1"); }

    [[nodiscard]] glm::dvec3 getAxisIn(const glm::dmat3& axes) const
    {
        if (m_handle.kind == Handle::Kind::Axis) return axes[m_handle.axis];
        return m_handle.kind == Handle::Kind::Free ? m_trackballAxis : -m_start.view.getDirectionTo(m_gizmo.center);
    }

    WorldDeltaFunction computeChange(const ToolContext& context) override
    {
        const glm::dmat3 cameraAxes{glm::inverse(m_start.view.view)};
        const glm::dvec2 delta = (context.pixel - m_start.pixel) / Gizmo::radius;
        const glm::dvec3 dragVector = glm::normalize(cameraAxes[0]) * delta.x - glm::normalize(cameraAxes[1]) * delta.y;
        const glm::dvec3 toCamera = -m_start.view.getDirectionTo(m_gizmo.center);
        const glm::dvec3 axis = getAxisIn(m_gizmo.axes);
        if (m_handle.kind == Handle::Kind::Free) {
            m_trackballAxis = glm::cross(toCamera, dragVector);
            m_degrees = glm::degrees(glm::length(delta));
        } else if (std::abs(glm::dot(axis, toCamera)) < 0.25) {
            m_degrees = glm::degrees(
                glm::dot(dragVector, glm::cross(axis, toCamera))); // an edge-on ring uses the linear drag distance
        } else {
            const std::optional<glm::dvec3> from = intersectPlane(m_start.ray(), m_gizmo.center, axis);
            const std::optional<glm::dvec3> to = intersectPlane(context.ray(), m_gizmo.center, axis);
            if (!from || !to) return {};
            const glm::dvec3 a = *from - m_gizmo.center;
            const glm::dvec3 b = *to - m_gizmo.center;
            m_degrees += std::remainder(
                glm::degrees(std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b))) - m_degrees, 360.0);
        }
        m_snappedDegrees = snapToStep(m_degrees, context.snapsToSteps() ? context.settings().angleStep : 0.1);
        m_readout = tr("%1°").arg(formatRounded(m_snappedDegrees));
        return applyAroundPivots(context.settings(), [this](const glm::dmat3& axes) {
            return createRotation(getAxisIn(axes), m_snappedDegrees);
        });
    }

    double m_degrees = 0;
    double m_snappedDegrees = 0;
    glm::dvec3 m_trackballAxis{0, 1, 0};
};

class ScaleGesture final : public TransformGesture {
    Q_DECLARE_TR_FUNCTIONS(ScaleGesture)
public:
    using TransformGesture::TransformGesture;

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        m_gizmo.paint(painter, context.view, m_handle);
    }

private:
    [[nodiscard]] TranslatableString label() const override { return TranslatableString::tr("Scale %1"); }

    WorldDeltaFunction computeChange(const ToolContext& context) override
    {
        const glm::dvec2 delta = context.pixel - m_start.pixel;
        double factor = std::exp2((delta.x - delta.y) / Gizmo::radius);
        if (m_handle.kind != Handle::Kind::Free) {
            const std::optional<glm::dvec3> from = projectOntoHandle(m_start);
            const std::optional<glm::dvec3> to = projectOntoHandle(context);
            if (!from || !to) return {};
            factor = glm::dot(*to, *from) / glm::dot(*from, *from);
        }
        // The factor stays greater than 0.
        const double step = context.snapsToSteps() ? context.settings().scaleStep : 0.01;
        factor = std::max(1 + snapToStep(factor - 1, step), std::min(step, 1.0));
        const glm::dvec3 factors = glm::mix(glm::dvec3{1}, glm::dvec3{factor}, getFreeAxes());
        m_readout = formatAxisValues(factors, getFreeAxes(), tr("%1 ×%2"));
        return applyAroundPivots(context.settings(), [factors](const glm::dmat3& axes) {
            if (factors == glm::dvec3{1}) return glm::dmat3{1};
            return glm::dmat3{axes[0] * factors.x, axes[1] * factors.y, axes[2] * factors.z} * glm::inverse(axes);
        });
    }
};

} // namespace

std::unique_ptr<Gesture> startTransform(const ToolContext& context, const Gizmo& gizmo, Handle handle)
{
    if (gizmo.mode == GizmoMode::Rotate) return std::make_unique<RotateGesture>(context, gizmo, handle);
    if (gizmo.mode == GizmoMode::Scale) return std::make_unique<ScaleGesture>(context, gizmo, handle);
    return std::make_unique<MoveGesture>(context, gizmo, handle, false);
}

std::unique_ptr<Gesture> startVertexMove(const ToolContext& context, const glm::dvec3& vertex)
{
    return std::make_unique<MoveGesture>(context, Gizmo{GizmoMode::Move, vertex, glm::dmat3{1}},
                                         Handle{Handle::Kind::Free}, true);
}

} // namespace diorama
