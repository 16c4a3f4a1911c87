#include "editor/render/View.h"

namespace diorama {

glm::dvec3 View::getDirectionTo(const glm::dvec3& point) const
{
    const glm::dvec3 direction = isOrthographic() ? -glm::dvec3{glm::inverse(view)[2]} : point - eye();
    return direction == glm::dvec3{0} ? glm::dvec3{0, 0, -1} : glm::normalize(direction);
}

int getGridAxis(const View& view)
{
    const glm::dvec3 direction = glm::abs(view.getDirectionTo({}));
    if (!view.isOrthographic() || direction.y > 0.01) return 1;
    return direction.x > direction.z ? 0 : 2;
}

Ray View::getRayThroughPixel(const glm::dvec2& pixel) const
{
    const glm::dvec4 onNearPlane =
        glm::inverse(projection * view) * glm::dvec4{2 * pixel.x / size.x - 1, 1 - 2 * pixel.y / size.y, -1, 1};
    const glm::dvec3 start = glm::dvec3{onNearPlane} / onNearPlane.w;
    return {start, getDirectionTo(start)};
}

std::optional<glm::dvec2> View::project(const glm::dvec3& point) const
{
    const glm::dvec4 clip = projection * (view * glm::dvec4{point, 1});
    if (clip.w <= 1e-9) return std::nullopt;
    return glm::dvec2{clip.x / clip.w + 1, 1 - clip.y / clip.w} * size / 2.0;
}

double View::getPixelWorldSize(const glm::dvec3& point) const
{
    const double depth = (projection * (view * glm::dvec4{point, 1})).w;
    return 2 * std::abs(depth) / (projection[1][1] * size.y) * glm::length(glm::inverse(view)[1]);
}

} // namespace diorama
