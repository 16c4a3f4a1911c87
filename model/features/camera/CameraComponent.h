#pragma once

#include "model/scene/ComponentInterfaces.h"

namespace diorama {

/// A view along its node's -Z.
struct CameraComponent final : ComponentOf<CameraComponent, ViewSource> {
    enum class Projection : std::uint8_t { Perspective, Orthographic };

    static const ComponentType& staticType();

    /// The effective near and far distances: near < far, and near > 0 for a perspective projection.
    [[nodiscard]] glm::vec2 depthRange() const;
    [[nodiscard]] glm::mat4 projectionMatrix(float viewAspect) const;

    /// The current view and projection for a view of `viewSize` pixels. The node's scale has no effect.
    [[nodiscard]] RenderContext createRenderContext(const glm::vec2& viewSize) const override;

    Projection projection = Projection::Perspective;
    float fovDegrees = 60; ///< vertical
    float height = 10;     ///< of an orthographic view
    float nearPlane = 0.1F;
    float farPlane = 1000; ///< 0 for no limit
    float aspect = 0;      ///< width over height, which no view crops; 0 uses the view's aspect ratio
    std::string exportedName;
};

struct ModelRegistry;
void registerCameraModel(ModelRegistry& registry);

} // namespace diorama
