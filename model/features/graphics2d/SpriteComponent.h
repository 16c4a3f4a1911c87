#pragma once

#include "model/features/graphics2d/FlatComponent.h"

namespace diorama {

/// An image, or a part of one, on a quad.
struct SpriteComponent final : ComponentOf<SpriteComponent, FlatComponent> {
    static const ComponentType& staticType();

    [[nodiscard]] BoundingBox frame() const override;
    [[nodiscard]] AssetRef texture() const override { return file; }
    Result<> check() const override;

    AssetRef file;
    glm::vec2 size{0}; ///< 0 for that of the region
    glm::vec2 anchor{0.5F};
    glm::vec4 color{1};
    glm::vec4 region{0}; ///< x, y, width and height, in pixels from the image's top left; 0 for all of it

private:
    [[nodiscard]] Mesh2D buildMesh() const override;
};

} // namespace diorama
