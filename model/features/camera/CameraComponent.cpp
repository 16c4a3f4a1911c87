#include "model/features/camera/CameraComponent.h"
#include "model/scene/ModelRegistry.h"
#include "model/scene/Node.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace diorama {

const ComponentType& CameraComponent::staticType()
{
    using enum ValueKind;
    const auto isOrthographic = [](const PropertyOwner& o) {
        return static_cast<const CameraComponent&>(o).projection == Projection::Orthographic;
    };
    const auto isPerspective = [](const PropertyOwner& o) {
        return static_cast<const CameraComponent&>(o).projection == Projection::Perspective;
    };
    static const ComponentType type = defineBuiltin(
        "camera", TranslatableString::tr("Camera"),
        {
            describe("projection", TranslatableString::tr("Projection"),
                     {.kind = Enum,
                      .choices = {{"perspective", TranslatableString::tr("Perspective")},
                                  {"orthographic", TranslatableString::tr("Orthographic")}}},
                     &CameraComponent::projection),
            describe("fov", TranslatableString::tr("Field of view"), {Float, 0.01, 179.9}, &CameraComponent::fovDegrees)
                .withStep(0.2)
                .withRelevance(isPerspective),
            describe("height", TranslatableString::tr("Height"), {Float, 1e-6}, &CameraComponent::height)
                .withStep(0.05)
                .withRelevance(isOrthographic),
            describe("near", TranslatableString::tr("Near"), {Float, 0}, &CameraComponent::nearPlane),
            describe("far", TranslatableString::tr("Far"), {Float, 0}, &CameraComponent::farPlane).withStep(1),
            describe("aspect", TranslatableString::tr("Aspect"), {Float, 0}, &CameraComponent::aspect),
            describe("name", TranslatableString::tr("Name"), {String}, &CameraComponent::exportedName)
                .withVisibility(PropertyVisibility::Advanced),
        },
        {.color = glm::vec4{1}, .icon = "camera"});
    return type;
}

glm::vec2 CameraComponent::depthRange() const
{
    const float nearDistance = projection == Projection::Perspective ? std::max(nearPlane, 1e-6F) : nearPlane;
    constexpr float unlimited = 1e6F;
    return {nearDistance, std::max(farPlane > 0 ? farPlane : unlimited, nearDistance * 1.001F + 1e-6F)};
}

glm::mat4 CameraComponent::projectionMatrix(float viewAspect) const
{
    const glm::vec2 depth = depthRange();
    // A view that is narrower than `aspect` shows more above and below, rather than cropping the sides.
    const float zoomOut = std::max(aspect / viewAspect, 1.0F);
    if (projection == Projection::Perspective) {
        const float fov =
            zoomOut == 1 ? glm::radians(fovDegrees) : 2 * std::atan(std::tan(glm::radians(fovDegrees) / 2) * zoomOut);
        return glm::perspective(fov, viewAspect, depth.x, depth.y);
    }
    const glm::vec2 halfSize = glm::vec2{height * viewAspect, height} * zoomOut / 2.0F;
    return glm::ortho(-halfSize.x, halfSize.x, -halfSize.y, halfSize.y, depth.x, depth.y);
}

RenderContext CameraComponent::createRenderContext(const glm::vec2& viewSize) const
{
    glm::dmat4 cameraToWorld = glm::mat4_cast(glm::dquat{owner()->worldRotation()});
    cameraToWorld[3] = {owner()->worldPosition(), 1};
    return {viewSize, glm::inverse(cameraToWorld), projectionMatrix(viewSize.x / viewSize.y)};
}

void registerCameraModel(ModelRegistry& registry) { registry.addComponents<CameraComponent>(); }

} // namespace diorama
