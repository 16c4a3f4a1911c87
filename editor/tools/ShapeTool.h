#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// Resizes the active node's colliders and helper shapes by their faces, and moves the points of its paths.
[[nodiscard]] std::unique_ptr<Tool> createShapeTool();

} // namespace diorama
