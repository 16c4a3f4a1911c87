#pragma once

#include "editor/document/Document.h"

namespace diorama {

/// Moves the orphaned overrides, added nodes and references of the missing node `from` to the node `to`. What was on
/// descendants of `from` moves to the matching descendants of `to`, where those exist.
[[nodiscard]] Result<EditBatch> retargetOrphans(const Scene& scene, const NodeId& from, const NodeId& to);

/// Deletes the orphans in the subtrees of `nodes`: orphaned overrides and added nodes, references to missing nodes, and
/// values that their fields reject. The id of a missing node selects the orphans that target it.
[[nodiscard]] Result<EditBatch> discardOrphans(const Scene& scene, std::span<const NodeId> nodes);

} // namespace diorama
