#pragma once

#include "editor/document/Document.h"
#include "editor/operations/EditBuilder.h"

namespace diorama {

/// An instance of a prefab or a model, not yet expanded.
[[nodiscard]] Node::Ptr createInstance(const AssetRef& source, NodeId id = {});
/// As `createInstance`, with the rotation and the scale of the prefab's root. Fails if the prefab cannot be read.
[[nodiscard]] Result<Node::Ptr> createPlacedInstance(Workspace& workspace, const AssetRef& source, NodeId id = {});

/// Converts the node into an instance, with the same id, of a new prefab that is saved with the document. Values, world
/// transforms and references are preserved. Several nodes are grouped first, with the origin of the last, so that it
/// stays on their grid. One undo step.
Result<NodeIds> makePrefab(Document& document, std::span<const NodeId> nodes, const Path& file);

/// A new prefab whose root is an instance of `base`.
[[nodiscard]] Result<Document*> makeVariant(Workspace& workspace, const Path& base, const Path& file);

/// Replaces `instances` with their expanded nodes: those of the outermost prefab or, with `all`, of every nested
/// prefab. Fails while an instance has orphans, which would be lost.
Result<NodeIds> unpack(Document& document, std::span<const NodeId> instances, bool all);

/// Replaces each of `nodes` with an instance of `file` that has the same id and transform.
Result<NodeIds> replaceWithPrefab(Document& document, std::span<const NodeId> nodes, const Path& file);

/// The instances of `source`, including nested ones, in tree order.
[[nodiscard]] std::vector<const Node*> findInstances(const Scene& scene, const AssetRef& source);

/// The edit that records changed node ids in a prefab, so that its instances in other files keep their overrides. Empty
/// for a scene that nothing instances.
[[nodiscard]] Edits recordRenamedIds(const Document& document, const std::map<NodeId, NodeId>& newIds);

/// Remaps every reference and override in `scene` with `map`, except in the subtrees of `skipped`.
void retargetReferences(EditBuilder& edits, const Scene& scene, const IdMap& map, std::span<const Node* const> skipped);

} // namespace diorama
