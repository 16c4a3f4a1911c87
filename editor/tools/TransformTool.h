#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// Moves, rotates or scales the selection by its gizmo, as the settings' tool says.
[[nodiscard]] std::unique_ptr<Tool> createTransformTool();

} // namespace diorama
