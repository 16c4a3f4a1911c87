#pragma once

#include "model/features/graphics2d/FlatComponent.h"

namespace diorama {

/// A rectangle, an ellipse or a polygon, with a fill and a stroke that is centred on its edge.
struct ShapeComponent final : ComponentOf<ShapeComponent, FlatComponent> {
    enum class Kind : std::uint8_t { Rectangle, Ellipse, Polygon };

    static const ComponentType& staticType();

    [[nodiscard]] BoundingBox frame() const override;

    Kind kind = Kind::Rectangle;
    glm::vec2 size{100};
    glm::vec2 anchor{0.5F};
    float cornerRadius = 0;
    ValueList points{glm::vec2{-50, -40}, glm::vec2{50, -40},
                     glm::vec2{0, 50}}; ///< of a polygon that does not cross itself
    glm::vec4 fill{1};
    glm::vec4 stroke{0, 0, 0, 1};
    float strokeWidth = 0;

private:
    [[nodiscard]] std::vector<glm::vec2> computeOutline() const;
    [[nodiscard]] Mesh2D buildMesh() const override;
};

} // namespace diorama
