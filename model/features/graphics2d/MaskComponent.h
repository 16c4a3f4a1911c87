#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// Clips the rendering and hit testing of the 2D drawables in its node's subtree. Masks multiply.
struct MaskComponent final : ComponentOf<MaskComponent> {
    enum class Kind : std::uint8_t { Rectangle, Texture, Node };

    static const ComponentType& staticType();
    /// The enabled masks on `node` and its ancestors, outermost first.
    [[nodiscard]] static std::vector<const MaskComponent*> collectMasks(const Node& node);

    /// Whether every mask of `node` has non-zero coverage at the world-space `point`.
    [[nodiscard]] static bool isDrawingUnmasked(const Node& node, const glm::vec3& point);

    /// The node that it clips to, visible or not. Null if that node is missing or the reference is cyclic.
    [[nodiscard]] const Node* target() const;
    /// Whether this mask is in its target's subtree, directly or through other masks. A target that is a descendant of
    /// the mask's node is not a cycle.
    [[nodiscard]] bool isCyclic() const;
    /// Returns a function from a world-space point to the coverage, from 0 to 1. It is valid until the scene changes.
    [[nodiscard]] std::function<float(const glm::vec3&)> sampler() const;
    Result<> check() const override;
    Result<> checkInvariant() const override;
    void collectAssets(AssetCollector& collector) const override;

    Kind kind = Kind::Rectangle;
    glm::vec4 rectangle{0, 0, 100, 100}; ///< x, y, width and height in local space; a texture fills it
    AssetRef texture;
    NodeRef node;
};

} // namespace diorama
