#pragma once

#include "model/scene/Node.h"

namespace diorama {

// Both cull subtrees by their bounds, then test triangles. They return the enabled and visible nodes in the subtree of
// `root`, in tree order. A screen-space canvas is skipped unless it is `root`.

/// The nodes with a closed mesh that contains `point`, or a 2D drawable that covers it and is unmasked there.
[[nodiscard]] std::vector<const Node*> nodesAt(const Node& root, const glm::vec3& point);

/// The nodes with a triangle that intersects `box`, or with a closed mesh that contains it.
[[nodiscard]] std::vector<const Node*> nodesOverlapping(const Node& root, const BoundingBox& box);

} // namespace diorama
