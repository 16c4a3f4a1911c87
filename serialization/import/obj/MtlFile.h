#pragma once

#include "serialization/import/common/SourceMaterials.h"

namespace diorama {

/// A material of which an MTL file says nothing.
[[nodiscard]] SourceMaterial createDefaultObjMaterial(std::string_view name);
/// Reads the libraries that `mtllib` statements name, given the arguments of each. A missing library is a note.
[[nodiscard]] std::map<std::string, SourceMaterial, std::less<>>
readMaterialLibraries(std::span<const std::string_view> statements, const ExternalFileResolver& fileResolver,
                      ModelBuilder& builder);

} // namespace diorama
