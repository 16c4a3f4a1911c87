#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// A shape for the game's physics, in its node's space. Clicks and ray casts pass through it.
struct ColliderComponent final : ComponentOf<ColliderComponent> {
    enum class Shape : std::uint8_t { Box, Sphere, Capsule, Mesh };

    static const ComponentType& staticType();

    /// The shape's bounds; empty for Shape::Mesh, which uses the node's rendered geometry.
    [[nodiscard]] BoundingBox bounds() const;

    Shape shape = Shape::Box;
    glm::vec3 center{0};
    glm::vec3 size{1};
    float radius = 0.5F;
    float height = 2; ///< of a capsule along Y, with its caps
    bool trigger = false;
};

struct ModelRegistry;
void registerColliderModel(ModelRegistry& registry);

} // namespace diorama
