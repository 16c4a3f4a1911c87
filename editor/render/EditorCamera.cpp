#include "editor/render/EditorCamera.h"

#include "model/math/Rotation.h"

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr float minDistance = 1e-3F;
constexpr float maxDistance = 1e7F;

float getTanHalfFov() { return std::tan(glm::radians(EditorCamera::fovDegrees / 2)); }

} // namespace

glm::mat3 EditorCamera::orientation() const { return createRotationMatrix({angles, 0}); }

View EditorCamera::view(const glm::dvec2& size, const BoundingBox& contentBounds) const
{
    glm::dmat4 cameraToWorld{glm::dmat3{orientation()}};
    cameraToWorld[3] = glm::dvec4{target, 1} + cameraToWorld[2] * double{distance};
    double farPlane = std::max(distance * 40.0, 100.0); // covers the grid
    if (const double contentDistance = glm::distance(contentBounds.center(), eye()) + glm::length(contentBounds.size());
        std::isfinite(contentDistance))
        farPlane = std::max(farPlane, contentDistance);

    const double aspect = size.x / size.y;
    const double halfHeight = distance * getTanHalfFov();
    const glm::dmat4 projection =
        orthographic
            ? glm::ortho(-halfHeight * aspect, halfHeight * aspect, -halfHeight, halfHeight, -farPlane, farPlane)
            : glm::perspective(glm::radians(double{fovDegrees}), aspect, distance / 100.0, farPlane);
    return {glm::inverse(cameraToWorld), projection, size};
}

void EditorCamera::orbit(const glm::vec2& degrees)
{
    angles = {std::clamp(angles.x + degrees.x, -90.0F, 90.0F), std::remainder(angles.y + degrees.y, 360.0F)};
}

void EditorCamera::rotateAroundEye(const glm::vec2& degrees)
{
    const glm::vec3 from = eye();
    orbit(degrees);
    target += from - eye();
}

void EditorCamera::zoom(float factor, const glm::vec3& point)
{
    factor = std::clamp(distance * factor, minDistance, maxDistance) / distance;
    target = point + (target - point) * factor;
    distance *= factor;
}

void EditorCamera::frameBounds(const BoundingBox& box, float aspect)
{
    if (box.empty() || !std::isfinite(glm::length(box.size()))) return;
    target = box.center();
    const glm::vec2 slope = glm::vec2{aspect, 1} * getTanHalfFov() * 0.85F;
    float requiredDistance = box.size() == glm::vec3{0} ? 4 : minDistance;
    for (const glm::vec3& corner : box.corners()) {
        const glm::vec3 viewPosition = (corner - target) * orientation();
        requiredDistance = std::max(requiredDistance,
                                    std::max(std::abs(viewPosition.x) / slope.x, std::abs(viewPosition.y) / slope.y) +
                                        (orthographic ? 0 : viewPosition.z));
    }
    distance = std::min(requiredDistance, maxDistance);
}

void EditorCamera::lookFrom(const glm::vec3& from, const glm::vec3& to)
{
    const glm::vec3 eyeOffset = from - to;
    target = to;
    distance = std::clamp(glm::length(eyeOffset), minDistance, maxDistance);
    angles = glm::degrees(glm::vec2{-std::atan2(eyeOffset.y, std::hypot(eyeOffset.x, eyeOffset.z)),
                                    std::atan2(eyeOffset.x, eyeOffset.z)});
}

} // namespace diorama
