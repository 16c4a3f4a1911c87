#include "model/math/Ray.h"
#include "model/math/Rotation.h"

#include <algorithm>

namespace diorama {

float computeEntryDistance(const Ray& ray, const BoundingBox& box)
{
    if (box.empty()) return infinity;
    float tMin = 0;
    float tMax = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] - ray.origin[axis];
        const float high = box.max[axis] - ray.origin[axis];
        if (ray.direction[axis] == 0) {
            if (low > 0 || high < 0) return infinity;
            continue;
        }
        const float a = low / ray.direction[axis];
        const float b = high / ray.direction[axis];
        tMin = std::max(tMin, std::min(a, b));
        tMax = std::min(tMax, std::max(a, b));
    }
    constexpr float safetyFactor = 0.99999F;
    if (tMin * safetyFactor > tMax) return infinity;
    return tMin * safetyFactor;
}

float computeHitDistance(const Ray& ray, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c)
{
    const glm::dvec3 direction{ray.direction};
    const glm::dvec3 pVector = glm::cross(direction, c - a);
    const double determinant = glm::dot(b - a, pVector);
    if (determinant == 0) return infinity;
    const glm::dvec3 offset = glm::dvec3{ray.origin} - a;
    const glm::dvec3 qVector = glm::cross(offset, b - a);
    const double u = glm::dot(offset, pVector) / determinant;
    const double v = glm::dot(direction, qVector) / determinant;
    const double distance = glm::dot(c - a, qVector) / determinant;
    constexpr double epsilon = 1e-7; // a ray through a shared edge hits at least one side
    if (u < -epsilon || v < -epsilon || u + v > 1 + epsilon || distance < 0) return infinity;
    return static_cast<float>(distance);
}

glm::dmat4 computeRegularizedInverse(glm::dmat4 matrix)
{
    if (isSingular(matrix)) {
        const auto [u, scale, v] = computeSingularValues(matrix);
        const double minScale = 1e-5 * std::max({std::abs(scale.x), scale.y, scale.z, 1e-20});
        glm::dmat3 regularized = u;
        for (int i = 0; i < 3; ++i)
            regularized[i] *= std::abs(scale[i]) < minScale ? minScale : scale[i];
        regularized *= glm::transpose(v);
        for (int i = 0; i < 3; ++i)
            matrix[i] = glm::dvec4{regularized[i], 0};
    }
    return glm::inverse(matrix);
}

} // namespace diorama
