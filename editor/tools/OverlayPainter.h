#pragma once

#include "editor/core/Colors.h"
#include "editor/render/View.h"
#include "model/math/BoundingBox.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>

class QPainter;

namespace diorama {

[[nodiscard]] QColor getAxisColor(int axis);

/// Draws 3D lines over the rendered image, with the painter's pen.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const View& view, const glm::dmat4& space = glm::dmat4{1});

    void drawLine(const glm::dvec3& from, const glm::dvec3& to) const;
    /// A line with a head at `to`, which stops `gap` pixels short.
    void drawArrow(const glm::dvec3& from, const glm::dvec3& to, double gap = 4) const;
    /// The arc of the ellipse `center + u·cos + v·sin` from angle 0 to `degrees`.
    void drawArc(const glm::dvec3& center, const glm::dvec3& u, const glm::dvec3& v, double degrees = 360) const;
    /// If `edgeFraction` is less than 0.5, draws only that fraction of each edge at each corner.
    void drawBox(const BoundingBox& box, double edgeFraction = 0.5) const;
    void drawSphere(const glm::dvec3& center, double radius) const;
    /// A mark of constant size, filled with the pen's colour.
    void drawDot(const glm::dvec3& point, double pixels = 4) const;

private:
    /// The part of a line that is in view, in pixels.
    [[nodiscard]] std::optional<QLineF> clipLine(const glm::dvec3& from, const glm::dvec3& to) const;
    QPainter& m_painter;
    glm::dmat4 m_toClip;
    glm::dvec2 m_size;
};

/// Draws `text` on a dark background with its top left at `corner`, clamped to `area`.
void drawLabel(QPainter& painter, QPointF corner, const QString& text, const glm::dvec2& area);

} // namespace diorama
