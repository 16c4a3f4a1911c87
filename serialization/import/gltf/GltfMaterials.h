#pragma once

#include "model/assets/Material.h"
#include "serialization/import/gltf/GltfFile.h"

namespace diorama {

using GltfMaterials = std::vector<std::shared_ptr<Material>>;

/// The file's materials, in its order. An image that cannot be loaded is recorded in its texture, not thrown.
[[nodiscard]] GltfMaterials readGltfMaterials(GltfFile& gltf);

} // namespace diorama
