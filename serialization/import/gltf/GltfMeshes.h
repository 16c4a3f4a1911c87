#pragma once

#include "serialization/import/common/ModelBuilder.h"
#include "serialization/import/gltf/GltfMaterials.h"

namespace diorama {

/// Adds the file's meshes to `builder`, in the file's order.
void readGltfMeshes(GltfFile& gltf, const GltfMaterials& materials, ModelBuilder& builder);

} // namespace diorama
