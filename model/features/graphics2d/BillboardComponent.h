#pragma once

#include "model/scene/ComponentInterfaces.h"

namespace diorama {

/// A textured quad that faces the view. It uses its node's position and scale, but not its rotation.
struct BillboardComponent final : ComponentOf<BillboardComponent, ViewAlignedQuad> {
    enum class Facing : std::uint8_t { Screen, Eye, Upright };

    static const ComponentType& staticType();

    [[nodiscard]] glm::mat4 computeQuad(const RenderContext& context) const override;
    [[nodiscard]] BoundingBox localBounds() const override;
    Result<> check() const override;

    AssetRef texture;
    glm::vec2 size{1}; ///< in metres, or in pixels if `constantSize` is set
    glm::vec2 anchor{0.5F};
    glm::vec4 color{1};
    Facing facing = Facing::Screen;
    bool constantSize = false;
};

} // namespace diorama
