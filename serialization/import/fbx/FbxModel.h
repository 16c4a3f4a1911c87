#pragma once

#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/import/common/Model.h"

namespace diorama {

/// Assimp reads the names, the hierarchy and the polygons. It misreads or drops the rest, which comes from an
/// FbxDocument. Throws Errors.
[[nodiscard]] Model readFbxModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver);

} // namespace diorama
