#pragma once

#include "serialization/merge/Conflict.h"
#include "serialization/merge/MergeContext.h"

namespace diorama {

/// Merges the members of one node, key by key. If both sides changed a value, ours is kept, and a conflict based on
/// `prototype` is appended to `conflicts`.
[[nodiscard]] ValueMap mergeMembers(const ValueMap& base, const ValueMap& ours, const ValueMap& theirs,
                                    const Conflict& prototype, const MergeContext& context,
                                    std::vector<Conflict>& conflicts);

} // namespace diorama
