#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"

namespace diorama {

/// The layout of an array's copies, in world space. Counts include the original.
struct ArrayLayout {
    enum class Kind : std::uint8_t { Linear, Grid, Radial };

    Kind kind = Kind::Linear;
    glm::ivec3 counts{3, 1, 3}; ///< along each axis of a grid; the other kinds use x
    glm::vec3 offset{1, 0, 0};  ///< from one copy to the next; in a grid, along each axis
    glm::vec3 center{0};
    int axis = 1;
    float sweepDegrees = 360; ///< from the original to the last copy, unless that would close the ring
};

[[nodiscard]] Result<EditBatch> createArray(const Scene& scene, std::span<const NodeId> nodes,
                                            const ArrayLayout& layout);

/// Copies `nodes` once for each matrix in `worldDeltas`, which premultiplies their world transforms. References stay
/// within each set of copies.
[[nodiscard]] Result<EditBatch> copyTransformed(const Scene& scene, std::span<const NodeId> nodes,
                                                std::span<const glm::dmat4> worldDeltas, TranslatableString label);

} // namespace diorama
