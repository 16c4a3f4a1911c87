#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// Moves, resizes, rotates and skews the active node in its local XY plane, and moves its origin, by handles on its
/// box.
[[nodiscard]] std::unique_ptr<Tool> createRectangleTool();

/// The local-space box that the tool shows; empty if the subtree of `node` has no 2D drawable.
[[nodiscard]] BoundingBox computeRectangle(const Node& node);

} // namespace diorama
