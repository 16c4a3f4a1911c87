#pragma once

#include "model/math/Ray.h"
#include "model/scene/Events.h"

#include <optional>

namespace diorama {

/// Maps between world space and image pixels, whose origin is the top left.
struct View {
    glm::dmat4 view{1};
    glm::dmat4 projection{1};
    glm::dvec2 size{1};

    [[nodiscard]] bool isOrthographic() const { return projection[3][3] == 1; }
    [[nodiscard]] RenderContext context() const { return {size, view, projection}; }
    [[nodiscard]] glm::dvec3 eye() const { return glm::inverse(view)[3]; }
    /// The unit direction in which `point` is seen.
    [[nodiscard]] glm::dvec3 getDirectionTo(const glm::dvec3& point) const;
    /// Starts on the near plane, and has a unit direction.
    [[nodiscard]] Ray getRayThroughPixel(const glm::dvec2& pixel) const;
    /// Empty for a point behind the eye.
    [[nodiscard]] std::optional<glm::dvec2> project(const glm::dvec3& point) const;
    /// The length that one pixel covers at `point`.
    [[nodiscard]] double getPixelWorldSize(const glm::dvec3& point) const;
};

/// The axis that is normal to the grid: Y, unless the view is an orthographic one from the front or the side.
[[nodiscard]] int getGridAxis(const View& view);

} // namespace diorama
