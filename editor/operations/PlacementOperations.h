#pragma once

#include "editor/document/Document.h"
#include "editor/document/Edits.h"

namespace diorama {

enum class Edge : std::uint8_t { Min, Center, Max };

/// Aligns `edge` of each subtree's world bounds on `axis` with that of the last of `nodes`.
[[nodiscard]] Result<EditBatch> align(const Scene& scene, std::span<const NodeId> nodes, int axis, Edge edge);
/// Spaces the centres of the subtrees' world bounds evenly on `axis` between the outermost two.
[[nodiscard]] Result<EditBatch> distribute(const Scene& scene, std::span<const NodeId> nodes, int axis);

} // namespace diorama
