#pragma once

#include "model/scene/Component.h"

namespace diorama {

// The base classes through which the core uses components of each ComponentRole. Renderable.h has that of Geometry.

/// A component that defines a view of the scene.
class ViewSource : public Component {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Camera;

    /// The current view and projection for a view of `viewSize` pixels.
    [[nodiscard]] virtual RenderContext createRenderContext(const glm::vec2& viewSize) const = 0;
};

/// A quad whose placement depends on the view.
class ViewAlignedQuad : public Component {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Billboard;

    /// Maps the unit square, whose bottom left is the origin, to the world.
    [[nodiscard]] virtual glm::mat4 computeQuad(const RenderContext& context) const = 0;
};

/// Makes its node's subtree a 2D space, in pixels from the bottom left.
class CanvasRoot : public Component {
public:
    static constexpr ComponentRole componentRole = ComponentRole::Canvas;

    /// The outermost canvas on `node` or its ancestors; null if there is none.
    [[nodiscard]] static const CanvasRoot* findOutermost(const Node& node);

    [[nodiscard]] virtual glm::vec2 getSize() const = 0;
    /// For an overlay: maps world space to the pixels of a view of `viewSize`, from its bottom left.
    [[nodiscard]] virtual glm::mat4 worldToScreen(const glm::vec2& viewSize) const = 0;
};

/// The projection of a scene that has no camera.
[[nodiscard]] glm::mat4 createDefaultProjection(float aspect);

} // namespace diorama
