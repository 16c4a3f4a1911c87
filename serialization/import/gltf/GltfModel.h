#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/import/common/Model.h"

namespace diorama {

/// Reads the default scene of a .gltf or .glb file. Throws Errors.
[[nodiscard]] Model readGltfModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver,
                                  const ComponentTypes* types);

} // namespace diorama
