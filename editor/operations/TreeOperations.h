#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"

namespace diorama {

// These operations process nodes in tree order; descendants of other listed nodes move with their ancestors.

/// Adds new subtrees under `parent`, from `index` on.
[[nodiscard]] Result<EditBatch> addNodes(const Scene& scene, std::vector<Node::Ptr> nodes, const NodeId& parent,
                                         std::size_t index = Node::atEnd);
[[nodiscard]] Result<EditBatch> addNode(const Scene& scene, Node::Ptr node, const NodeId& parent,
                                        std::size_t index = Node::atEnd);

[[nodiscard]] Result<EditBatch> removeNodes(const Scene& scene, std::span<const NodeId> nodes);

/// Inserts each copy after its original. References among `nodes` are remapped to the copies; others are unchanged.
[[nodiscard]] Result<EditBatch> duplicate(const Scene& scene, std::span<const NodeId> nodes);

/// Moves `nodes` under `parent`, where the first ends up at `index`. Fails on a cycle, or when `keep` is World and the
/// parent's transform is singular.
[[nodiscard]] Result<EditBatch> reparent(const Scene& scene, std::span<const NodeId> nodes, const NodeId& parent,
                                         Keep keep, std::size_t index = Node::atEnd);

/// As `reparent` with Keep::World, but inserts before the child that now has the index `before`, for drag and drop.
[[nodiscard]] Result<EditBatch> moveBefore(const Scene& scene, std::span<const NodeId> nodes, const NodeId& parent,
                                           std::size_t before);

/// Moves nodes out of their parents, to the root, keeping their world transforms.
[[nodiscard]] Result<EditBatch> detachToRoot(const Scene& scene, std::span<const NodeId> nodes);

enum class GroupOrigin : bool { Center, LastListed };

/// Moves `nodes` under a new parent, which is inserted at the index of the first.
[[nodiscard]] Result<EditBatch> group(const Scene& scene, std::span<const NodeId> nodes, GroupOrigin origin,
                                      std::string name = "Group");

/// Inserts each of `copies` after the corresponding node of `originals`.
[[nodiscard]] EditBatch addAfterOriginals(const Scene& scene, std::span<const Node* const> originals,
                                          std::vector<Node::Ptr> copies, std::string label);

} // namespace diorama
