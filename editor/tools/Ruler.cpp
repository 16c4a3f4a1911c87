#include "editor/tools/Ruler.h"

#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Snapping.h"

#include <QPainter>

namespace diorama {

namespace {

glm::dvec3 findMeasuredPoint(const ToolContext& context)
{
    if (const auto vertex = context.snapsToVertex() ? findNearestVertex(context) : std::nullopt) return *vertex;
    return SurfaceSnapSource{}.computeSnapTransform(findSnapTarget(context), context)[3];
}

class Ruler final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Ruler)
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        m_endpoints = {findMeasuredPoint(context), findMeasuredPoint(context)};
        return std::make_unique<MeasureGesture>(*this);
    }

    bool hover(const ToolContext& context) override
    {
        m_cursor = findMeasuredPoint(context);
        return true;
    }

    void paint(QPainter& painter, const ToolContext& context) const override
    {
        const OverlayPainter overlay{painter, context.view};
        painter.setPen({highlightColor, 2});
        if (m_cursor) overlay.drawDot(*m_cursor, 3);
        if (m_endpoints[0] == m_endpoints[1]) return;
        overlay.drawLine(m_endpoints[0], m_endpoints[1]);
        for (const glm::dvec3& end : m_endpoints)
            overlay.drawDot(end);
        const glm::dvec3 delta = glm::abs(m_endpoints[1] - m_endpoints[0]);
        if (const auto midpoint = context.view.project((m_endpoints[0] + m_endpoints[1]) / 2.0))
            drawLabel(painter, toPoint(*midpoint + 8.0),
                      tr("%1 m\nX %2   Y %3   Z %4")
                          .arg(formatRounded(glm::length(delta)), formatRounded(delta.x), formatRounded(delta.y),
                               formatRounded(delta.z)),
                      context.view.size);
    }

    [[nodiscard]] QString hint(const ToolContext& /*context*/) const override
    {
        const QString keys = tr("Drag: measure  ·  Ctrl: grid  ·  V: vertices");
        return m_endpoints[0] == m_endpoints[1]
                   ? keys
                   : tr("%1 m  ·  %2").arg(formatRounded(glm::distance(m_endpoints[0], m_endpoints[1])), keys);
    }

private:
    class MeasureGesture final : public Gesture {
    public:
        explicit MeasureGesture(Ruler& ruler) : m_ruler{ruler} {}
        void move(const ToolContext& context) override
        {
            m_ruler.m_cursor = m_ruler.m_endpoints[1] = findMeasuredPoint(context);
        }
        void paint(QPainter& painter, const ToolContext& context) const override { m_ruler.paint(painter, context); }

    private:
        Ruler& m_ruler;
    };

    std::array<glm::dvec3, 2> m_endpoints{};
    std::optional<glm::dvec3> m_cursor;
};

} // namespace

std::unique_ptr<Tool> createRuler() { return std::make_unique<Ruler>(); }

} // namespace diorama
