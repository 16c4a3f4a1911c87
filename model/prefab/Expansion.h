#pragma once

#include "model/prefab/PrefabSnapshot.h"
#include "model/scene/PrefabLink.h"

namespace diorama {

// An instance's subtree is a function of its PrefabSnapshot, its overrides and the nodes that its file adds to it.
// These functions update it incrementally, so surviving nodes keep their addresses. The instance must be in a scene.

/// Updates `instance` to match `snapshot`, which is null for a placeholder. Does nothing if it already matches, and
/// updates only the changed entries if `snapshot` is the successor of the instance's current snapshot.
void expandPrefabInstance(Node& instance, std::shared_ptr<const PrefabSnapshot> snapshot, SceneChangeSet& changes);

/// Recomputes the properties and components of one node, after its overrides changed.
void refreshNode(Node& instance, std::string_view target, SceneChangeSet& changes);

/// Recomputes the set and the hierarchy of inherited nodes, after the overrides or the added nodes changed.
void refreshStructure(Node& instance, SceneChangeSet& changes);

/// Applies the child order override `listed` to `children`, which has the inherited nodes first. Listed nodes are
/// permuted among their indices, except that non-inherited nodes keep their relative order.
void applyOrder(std::vector<Node*>& children, const NodeIds& listed);

} // namespace diorama
