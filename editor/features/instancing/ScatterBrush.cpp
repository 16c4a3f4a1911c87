#include "editor/features/instancing/ScatterBrush.h"

#include "editor/document/Transaction.h"
#include "editor/features/instancing/Scatter.h"
#include "editor/operations/TransformOperations.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"
#include "editor/tools/ToolDescriptor.h"

#include <QPainter>

namespace diorama {

namespace {

/// Radius, spacing, yaw range, minimum scale, maximum scale and seed.
const std::vector<Property>& getBrushSettings()
{
    using enum ValueKind;
    const ScatterSettings defaults;
    static const std::vector<Property> settings{
        describeToolSetting("brushRadius", TranslatableString::tr("Radius"),
                            TranslatableString::tr("The brush's radius, in metres"), {Float, 0.01, 1e4},
                            defaults.radius)
            .withStep(0.1),
        describeToolSetting("brushSpacing", TranslatableString::tr("Spacing"),
                            TranslatableString::tr("The minimum distance between two, in metres"), {Float, 0.01, 1e4},
                            defaults.spacing)
            .withStep(0.05),
        describeToolSetting("brushYaw", TranslatableString::tr("Random Yaw"),
                            TranslatableString::tr("The range of the random yaw, in degrees"), {Float, 0, 360},
                            defaults.randomYawDegrees)
            .withStep(1),
        describeToolSetting("brushMinScale", TranslatableString::tr("Scale Range"),
                            TranslatableString::tr("The minimum random scale"), {Float, 0.01, 100}, defaults.size.x),
        describeToolSetting("brushMaxScale", TranslatableString::tr("to"),
                            TranslatableString::tr("The maximum random scale"), {Float, 0.01, 100}, defaults.size.y),
        describeToolSetting("brushSeed", TranslatableString::tr("Seed"),
                            TranslatableString::tr("The same seed and strokes give the same result"), {Float, 0, 1e6},
                            static_cast<float>(defaults.seed))
            .withStep(10)};
    return settings;
}

ScatterSettings getScatterSettings(const ToolContext& context)
{
    const auto get = [&](std::size_t index) { return getBrushSettings()[index].get(context.settings()).as<float>(); };
    return {
        get(0), get(1), get(2), {get(3), get(4)}, context.settings().alignToNormal, static_cast<std::uint32_t>(get(5))};
}

void paintBrush(QPainter& painter, const ToolContext& context, const SnapTarget& snapTarget)
{
    const glm::dmat3 axes =
        computeRotationBetween({0, 1, 0}, snapTarget.normal) * double{getScatterSettings(context).radius};
    painter.setPen({context.isModifierHeld(Qt::ShiftModifier) ? getAxisColor(0) : highlightColor, 2});
    OverlayPainter{painter, context.view}.drawArc(snapTarget.point, axes[0], axes[2]);
}

class ScatterGesture final : public Gesture {
public:
    ScatterGesture(const ToolContext& context, const Node& pattern)
        : m_transaction{context.document()}, m_scatterer{context.document(), pattern, getScatterSettings(context)}
    {
        move(context);
    }

    void move(const ToolContext& context) override
    {
        if (!m_transaction.isOpen()) return;
        const ScatterSettings settings = getScatterSettings(context);
        m_snapTarget = findSnapTarget(context, [this](const Node& node) { return m_scatterer.isTargetSurface(node); });
        if (m_lastScatterPoint && glm::distance(*m_lastScatterPoint, m_snapTarget.point) < settings.radius / 2) return;
        m_lastScatterPoint = m_snapTarget.point;
        const auto count =
            static_cast<std::size_t>(std::clamp(std::pow(settings.radius / settings.spacing, 2.0F) / 2, 1.0F, 500.0F));
        const bool succeeded = context.session.report(m_transaction.preview([&](const Scene&) {
            Result<EditBatch> editBatch =
                context.isModifierHeld(Qt::ShiftModifier)
                    ? m_scatterer.erase(m_snapTarget.point)
                    : m_scatterer.scatterInstances(m_snapTarget.point, m_snapTarget.normal, count);
            if (editBatch && m_label.empty()) m_label = editBatch->label;
            return editBatch;
        }));
        if (succeeded)
            m_transaction.setCheckpoint();
        else
            m_transaction.cancel();
    }

    void finish(const ToolContext& /*context*/) override { m_transaction.commit(m_label); }
    void paint(QPainter& painter, const ToolContext& context) const override
    {
        paintBrush(painter, context, m_snapTarget);
    }

private:
    Transaction m_transaction;
    Scatterer m_scatterer;
    SnapTarget m_snapTarget{};
    std::optional<glm::dvec3> m_lastScatterPoint;
    std::string m_label;
};

class ScatterBrush final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ScatterBrush)
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        const Node* pattern = context.session.activeNode();
        return pattern && !context.isModifierHeld(Qt::AltModifier) ? std::make_unique<ScatterGesture>(context, *pattern)
                                                                   : nullptr;
    }

    bool hover(const ToolContext& context) override
    {
        m_snapTarget = findSnapTarget(context);
        return true;
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        if (m_snapTarget && context.session.activeNode()) paintBrush(painter, context, *m_snapTarget);
    }

    [[nodiscard]] QString hint(const ToolContext& context) const override
    {
        return context.session.activeNode()
                   ? tr("Drag: paint the selected node, or fill its instanced mesh  ·  Shift: erase")
                   : tr("Select what to paint: an instance, any other node, or an instanced mesh");
    }

private:
    std::optional<SnapTarget> m_snapTarget;
};

} // namespace

void registerScatterBrush()
{
    registerTool({{"toolScatter", TranslatableString::tr("Scatter &Brush").str(), "B", "scatter"},
                  70,
                  []() -> std::unique_ptr<Tool> { return std::make_unique<ScatterBrush>(); },
                  getBrushSettings()});
}

} // namespace diorama
