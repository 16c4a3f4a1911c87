#pragma once

#include "editor/tools/OverlayPainter.h"
#include "model/scene/Node.h"

namespace diorama {

/// A component's gameplay shape: a collider, or the helper shape of a project type.
struct Volume {
    enum class Kind : std::uint8_t { Box, Sphere, Capsule, Points };

    const Component* component;
    Kind kind;
    BoundingBox bounds; ///< in the node's space; empty for a path
    std::vector<glm::vec3> points{};
    std::string sizeKey{};   ///< of the size, the radius or the points
    std::string centerKey{}; ///< empty where it is centred on the node

    /// Empty for a component that has none.
    [[nodiscard]] static std::optional<Volume> findForComponent(const Component& component);
    void draw(const OverlayPainter& overlay) const;
};

/// The colour of `type`, or the default colour for project types.
[[nodiscard]] QColor getColor(const ComponentType& type);

} // namespace diorama
