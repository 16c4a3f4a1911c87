#pragma once

#include "model/scene/Node.h"

namespace diorama {

/// Host-specific display state that is not stored in the scene. The defaults are those of a game.
class DisplayState {
public:
    virtual ~DisplayState() = default;

    // Each tests only the node itself, and applies to its subtree.
    [[nodiscard]] virtual bool isDrawn(const Node& node) const { return node.isActiveAndVisible(); }
    /// Whether its lights and its environment take effect.
    [[nodiscard]] virtual bool affectsLighting(const Node& node) const { return node.isActiveAndVisible(); }
    [[nodiscard]] virtual bool isSelected(const Node& /*node*/) const { return false; }

    /// A linear colour that replaces that of the node's own meshes.
    [[nodiscard]] virtual std::optional<glm::vec3> findTint(const Node& /*node*/) const { return std::nullopt; }

    [[nodiscard]] static const DisplayState& getDefault()
    {
        static const DisplayState state;
        return state;
    }
};

} // namespace diorama
