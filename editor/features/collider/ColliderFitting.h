#pragma once

#include "editor/document/Edits.h"

namespace diorama {

/// Fits each node's collider to what its subtree draws, and adds a box collider where there is none.
[[nodiscard]] Result<EditBatch> fitColliders(const Scene& scene, std::span<const NodeId> nodes);

} // namespace diorama
