#include "editor/tools/OverlayPainter.h"

#include <QPainter>

namespace diorama {

QColor getAxisColor(int axis)
{
    constexpr std::array colors{QColor{240, 82, 96}, QColor{132, 204, 66}, QColor{72, 146, 250}, QColor{170, 170, 180}};
    return colors[static_cast<std::size_t>(axis)];
}

OverlayPainter::OverlayPainter(QPainter& painter, const View& view, const glm::dmat4& space)
    : m_painter{painter}, m_toClip{view.projection * view.view * space}, m_size{view.size}
{
}

void OverlayPainter::drawLine(const glm::dvec3& from, const glm::dvec3& to) const
{
    if (const std::optional<QLineF> screenLine = clipLine(from, to)) m_painter.drawLine(*screenLine);
}

void OverlayPainter::drawArrow(const glm::dvec3& from, const glm::dvec3& to, double gap) const
{
    std::optional<QLineF> screenLine = clipLine(from, to);
    if (!screenLine || screenLine->length() <= gap) return;
    screenLine->setLength(screenLine->length() - gap);
    m_painter.drawLine(*screenLine);
    for (const double headAngle : {155.0, -155.0})
        m_painter.drawLine(QLineF::fromPolar(std::min(10.0, screenLine->length() / 3), screenLine->angle() + headAngle)
                               .translated(screenLine->p2()));
}

std::optional<QLineF> OverlayPainter::clipLine(const glm::dvec3& from, const glm::dvec3& to) const
{
    glm::dvec4 a = m_toClip * glm::dvec4{from, 1};
    glm::dvec4 b = m_toClip * glm::dvec4{to, 1};
    for (const glm::dvec4& plane :
         {glm::dvec4{0, 0, 1, 1}, {1, 0, 0, 1.1}, {-1, 0, 0, 1.1}, {0, 1, 0, 1.1}, {0, -1, 0, 1.1}}) {
        const double distanceA = glm::dot(plane, a);
        const double distanceB = glm::dot(plane, b);
        if (std::isnan(distanceA + distanceB) || std::max(distanceA, distanceB) < 0) return std::nullopt;
        if (distanceA < 0)
            a = glm::mix(a, b, distanceA / (distanceA - distanceB));
        else if (distanceB < 0)
            b = glm::mix(a, b, distanceA / (distanceA - distanceB));
    }
    const auto clipToPixel = [this](const glm::dvec4& clip) {
        return QPointF{(clip.x / clip.w + 1) * m_size.x, (1 - clip.y / clip.w) * m_size.y} / 2;
    };
    return QLineF{clipToPixel(a), clipToPixel(b)};
}

void OverlayPainter::drawArc(const glm::dvec3& center, const glm::dvec3& u, const glm::dvec3& v, double degrees) const
{
    const int segmentCount = static_cast<int>(std::abs(degrees) / 7.5) + 1;
    const auto getPoint = [&](int segment) {
        return center + u * std::cos(glm::radians(degrees * segment / segmentCount)) +
               v * std::sin(glm::radians(degrees * segment / segmentCount));
    };
    for (int segment = 0; segment < segmentCount; ++segment)
        drawLine(getPoint(segment), getPoint(segment + 1));
}

void OverlayPainter::drawBox(const BoundingBox& box, double edgeFraction) const
{
    if (box.empty()) return;
    const std::array<glm::vec3, 8> corners = box.corners();
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        for (const unsigned bit : {1U, 2U, 4U})
            drawLine(corners[corner], glm::mix(corners[corner], corners[corner ^ bit], edgeFraction));
    }
}

void OverlayPainter::drawSphere(const glm::dvec3& center, double radius) const
{
    const glm::dmat3 axes{radius};
    for (int i = 0; i < 3; ++i)
        drawArc(center, axes[i], axes[(i + 1) % 3]);
}

void OverlayPainter::drawDot(const glm::dvec3& point, double pixels) const
{
    const glm::dvec4 clip = m_toClip * glm::dvec4{point, 1};
    if (clip.w <= 0) return;
    m_painter.save();
    m_painter.setBrush(m_painter.pen().color());
    m_painter.setPen(QColor{0, 0, 0, 160});
    m_painter.drawEllipse(QPointF{(clip.x / clip.w + 1) * m_size.x, (1 - clip.y / clip.w) * m_size.y} / 2, pixels,
                          pixels);
    m_painter.restore();
}

void drawLabel(QPainter& painter, QPointF corner, const QString& text, const glm::dvec2& area)
{
    if (text.isEmpty()) return;
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize{16, 10};
    corner = {std::max(0.0, std::min(corner.x(), area.x - size.width())),
              std::max(0.0, std::min(corner.y(), area.y - size.height()))};
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor{18, 19, 23, 205});
    painter.drawRoundedRect({corner, size}, 5, 5);
    painter.setPen(QColor{235, 237, 242});
    painter.drawText(QRectF{corner + QPointF{8, 5}, size}, 0, text);
}

} // namespace diorama
