#pragma once

#include "model/queries/RayCast.h"

namespace diorama {

/// The world bounds of the geometry in the subtree of `root`, or of its nodes' positions if it has none. Skips
/// overlays, and the descendants that `isDrawn` rejects.
[[nodiscard]] BoundingBox computeVisibleBounds(const Node& root, const NodeFilter& isDrawn = &Node::isActiveAndVisible);

/// Calls `visit` with each vertex that the node's enabled components draw, transformed from its space by `matrix`.
void forEachVertex(const Node& node, const glm::dmat4& matrix, const std::function<void(const glm::dvec3&)>& visit);

} // namespace diorama
