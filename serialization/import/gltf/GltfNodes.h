#pragma once

#include "serialization/import/common/ModelBuilder.h"
#include "serialization/import/gltf/GltfFile.h"

namespace diorama {

/// Adds the default scene to `builder`, which must have the file's meshes. Returns the nodes by glTF node index, with
/// null for nodes that are not in the scene.
[[nodiscard]] std::vector<Node*> readGltfNodes(GltfFile& gltf, ModelBuilder& builder);

} // namespace diorama
