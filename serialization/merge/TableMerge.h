#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/merge/NodeTable.h"

#include <array>

namespace diorama {

class Node;

/// Merges row by row the lists in three versions of a component that a MergePolicy of `type` groups into a table, and
/// stores the result in all three. Returns false if the changes conflict.
[[nodiscard]] bool mergeComponentTables(std::array<ValueMap, 3>& versions, const ComponentType& type);
/// As `mergeComponentTables`, for the overrides of a node. `prefabNode` is the node they apply to; null if unknown.
[[nodiscard]] bool mergeOverrideTables(std::array<ValueMap, 3>& versions, const Node* prefabNode,
                                       const ComponentTypes& builtins);
/// Whether `map` has a list that could be a column of a table. A fast test that may give false positives.
[[nodiscard]] bool containsTable(const ValueMap& map);

} // namespace diorama
