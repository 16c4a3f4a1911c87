#pragma once

#include "model/queries/Diagnostic.h"
#include "model/scene/Scene.h"

namespace diorama {

/// A file that an export reads, and the first node that needs it.
struct AssetUse {
    AssetRef asset;
    NodeId node;
    bool isSpawnable = false; ///< a prefab or a model that an `asset` field names
};

struct SceneValidation {
    std::vector<Diagnostic> diagnostics;
    std::vector<AssetUse> exportedAssets;
};

/// Finds what would make an export of the subtrees wrong or incomplete. An asset that cannot be loaded is reported
/// once. `subtreeRoots` are nodes of `scene`; with none, the whole scene is validated. Spawnable prefabs are listed,
/// not loaded.
[[nodiscard]] SceneValidation validateScene(const Scene& scene, std::span<const Node* const> subtreeRoots = {});

/// The top-level key under which a merge lists its unresolved conflicts.
inline constexpr std::string_view conflictsKey = "conflicts";
[[nodiscard]] std::span<const Value> getConflicts(const Scene& scene);

} // namespace diorama
