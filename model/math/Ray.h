#pragma once

#include "model/math/BoundingBox.h"

namespace diorama {

/// Distances are in units of `direction`'s length, so transforming the ray preserves them.
struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
    [[nodiscard]] Ray transformed(const glm::dmat4& matrix) const
    {
        return {glm::vec3{matrix * glm::dvec4{origin, 1}}, glm::vec3{matrix * glm::dvec4{direction, 0}}};
    }
};

/// The distance at which `ray` enters `box`: 0 from inside, infinity on a miss. Conservative at the box's edges.
[[nodiscard]] float computeEntryDistance(const Ray& ray, const BoundingBox& box);

/// The distance at which `ray` hits the triangle, from either side; infinity on a miss.
[[nodiscard]] float computeHitDistance(const Ray& ray, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c);

/// The distance and the surface normal of a ray hit.
struct RayIntersection {
    float distance = infinity;
    glm::vec3 normal{0}; ///< of any length, on either side
};

/// The inverse of `matrix`. If it is singular, its near-zero singular values are first raised to a small minimum.
[[nodiscard]] glm::dmat4 computeRegularizedInverse(glm::dmat4 matrix);

/// Calls `cast(ray, nearest)` in the source space of `matrix`. If that finds a nearer hit, transforms it back into
/// `nearest` and returns true.
template <class Cast>
bool castInSpace(const glm::dmat4& matrix, const Ray& ray, RayIntersection& nearest, const Cast& cast)
{
    const glm::dmat4 inverse = computeRegularizedInverse(matrix);
    RayIntersection found = nearest;
    cast(ray.transformed(inverse), found);
    if (!(found.distance < nearest.distance)) return false;
    nearest = {found.distance, glm::normalize(glm::dvec3{found.normal} * glm::dmat3{inverse})};
    return true;
}

} // namespace diorama
