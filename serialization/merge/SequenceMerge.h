#pragma once

#include "serialization/merge/NodeTable.h"

namespace diorama {

/// For each item of `after`, whether it is in the longest subsequence that has the same order in `getPredecessor`.
[[nodiscard]] std::vector<bool> findUnmovedItems(const IdList& before, const IdList& after);

/// An item that both sides moved, and its predecessor on each side, which is empty for the first position.
struct OrderConflict {
    std::string_view item, ours, theirs;
};

/// The items for which `isIncluded` is true, with the insertions and moves of both sides. On a conflict, ours is kept.
[[nodiscard]] IdList mergeOrder(const IdList& base, const IdList& ours, const IdList& theirs,
                                const std::function<bool(std::string_view)>& isIncluded,
                                std::vector<OrderConflict>* orderConflicts = nullptr);

} // namespace diorama
