#pragma once

#include "serialization/merge/Conflict.h"
#include "serialization/merge/MergeContext.h"

namespace diorama {

/// Three-way merge by id and property. The result is a valid tree, whose `conflicts` lists the unresolved conflicts.
/// `base` may have no rows. A conflict listed in `base` has no base value, as in the virtual base of a criss-cross
/// merge.
[[nodiscard]] Result<NodeTable> merge(const NodeTable& base, const NodeTable& ours, const NodeTable& theirs,
                                      const MergeContext& context = {});

} // namespace diorama
