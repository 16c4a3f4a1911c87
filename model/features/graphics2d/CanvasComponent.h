#pragma once

#include "model/scene/ComponentInterfaces.h"

namespace diorama {

/// Makes its node's subtree 2D, in pixels from the bottom left. In Space::World a pixel is one unit of the node's
/// space. In Space::Screen the canvas is scaled to fit the view, and the node's transform has no effect.
struct CanvasComponent final : ComponentOf<CanvasComponent, CanvasRoot> {
    enum class Space : std::uint8_t { Screen, World };

    static const ComponentType& staticType();
    /// The outermost canvas on `node` or its ancestors; null if there is none.
    [[nodiscard]] static const CanvasComponent* findForNode(const Node& node);

    [[nodiscard]] bool isOverlay() const override { return space == Space::Screen; }
    [[nodiscard]] glm::vec2 getSize() const override { return size; }
    [[nodiscard]] glm::mat4 worldToScreen(const glm::vec2& viewSize) const override;

    Space space = Space::Screen;
    glm::vec2 size{1280, 720};
    glm::vec2 align{0.5F}; ///< its alignment in a view with a different aspect ratio
};

} // namespace diorama
