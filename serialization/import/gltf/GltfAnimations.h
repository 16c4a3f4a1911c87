#pragma once

#include "serialization/import/common/ModelBuilder.h"
#include "serialization/import/gltf/GltfMaterials.h"

namespace diorama {

/// `nodes` is indexed by glTF node index, with null for nodes that are not in the scene.
[[nodiscard]] Animations readGltfAnimations(GltfFile& gltf, std::span<Node* const> nodes,
                                            const GltfMaterials& materials, ModelBuilder& builder);

} // namespace diorama
