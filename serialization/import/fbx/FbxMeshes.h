#pragma once

#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/import/fbx/FbxTree.h"

struct aiScene; // NOLINT(readability-identifier-naming)

namespace diorama {

/// Gives the nodes their meshes, with materials, skins and blend shapes.
void addFbxMeshes(const FbxDocument& document, const aiScene& scene, FbxNodes& nodes,
                  const ExternalFileResolver& fileResolver, ModelBuilder& builder);

} // namespace diorama
