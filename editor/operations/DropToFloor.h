#pragma once

#include "editor/document/Document.h"

namespace diorama {

/// Lowers each subtree until it touches a surface, lowest subtree first, so that they stack. A subtree that penetrates
/// a surface by up to half its height is raised; one with no surface below is not moved.
[[nodiscard]] Result<EditBatch> dropToFloor(const Scene& scene, const ViewState& viewState,
                                            std::span<const NodeId> nodes);

} // namespace diorama
