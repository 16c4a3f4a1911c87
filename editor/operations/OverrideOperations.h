#pragma once

#include "editor/document/Document.h"
#include "model/prefab/OverrideList.h"

namespace diorama {

/// The overrides that applying or reverting `nodes` affects. With a `property` (a path or a component id), the
/// overrides of that part of each node. Without one: for an inherited node, all its overrides; for an instance, nested
/// or not, all except its placement; for an added node, the addition. The id of a missing node selects its orphans.
[[nodiscard]] Result<std::vector<OverrideItem>> selectOverrides(const Scene& scene, std::span<const NodeId> nodes,
                                                                std::string_view property = {});

/// Removes the overrides in `items`, and deletes the added nodes.
[[nodiscard]] Result<EditBatch> revert(const Scene& scene, std::span<const OverrideItem> items);

/// The prefabs that an override can be applied to, outermost first.
[[nodiscard]] std::vector<Document*> listApplyTargets(const Document& document, const OverrideItem& item);

/// Writes `items` into the prefab in `file`, or into the outermost prefab if `file` is empty, and clears the
/// intermediate overrides that would mask them. One undo step. Orphans are unchanged. Fails on a reference to a node
/// outside the prefab.
Result<> applyOverrides(Document& document, std::span<const OverrideItem> items, const Path& file = {});

/// Applies the result of `selectOverrides`. For an instance that was added to another and has no override that can be
/// applied to `file`, applies the addition.
Result<> applyNodeOverrides(Document& document, std::span<const NodeId> nodes, std::string_view property = {},
                            const Path& file = {});

/// Moves an orphan to another node of its instance.
[[nodiscard]] Result<EditBatch> retarget(const Scene& scene, const OverrideItem& item, const NodeId& target);

} // namespace diorama
