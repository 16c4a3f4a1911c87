#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// Measures between two points on surfaces, vertices or the grid.
[[nodiscard]] std::unique_ptr<Tool> createRuler();

} // namespace diorama
