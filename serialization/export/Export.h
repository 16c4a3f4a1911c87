#pragma once

#include "model/scene/Scene.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Warnings for the user about an exported file.
using ExportNotes = std::vector<std::string>;

/// A scene of non-prefab nodes with only the subtrees at `subtreeRoots` and their ancestors, which have no components.
[[nodiscard]] std::unique_ptr<Scene> createPartialScene(std::span<const Node* const> subtreeRoots,
                                                        std::shared_ptr<AssetSource> assets);

/// Writes the scene as .glb or .gltf, depending on the suffix of `file`. Paths in `extras` are relative to `base`, the
/// scene's directory. It does not validate the scene: an asset that cannot be loaded is omitted.
Result<ExportNotes> exportScene(const Scene& scene, const Path& file, const Path& base);

} // namespace diorama
