#pragma once

#include "serialization/merge/MergeContext.h"
#include "serialization/merge/NodeTable.h"

namespace diorama {

/// The members of one instance's row in the three versions of a merge.
struct InstanceVersions {
    ValueMap base;
    ValueMap remover; ///< the side whose removals are examined
    ValueMap editor;  ///< the other side
};

/// The targets that only `remover` has removed, and that hide a change by `editor`: a changed override of a descendant,
/// or a node of the file below one of `editedParents`, which are targets too. If `context` cannot tell the ancestors of
/// an edited parent, every removed target is assumed to hide it.
[[nodiscard]] std::vector<std::string> findConflictingRemovals(const InstanceVersions& versions,
                                                               const std::set<std::string>& editedParents,
                                                               const MergeContext& context);

} // namespace diorama
