#pragma once

#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/import/common/Model.h"

namespace diorama {

/// Throws Errors.
[[nodiscard]] Model readObjModel(const Path& file, ModelUse use, const ExternalFileResolver& fileResolver);

} // namespace diorama
