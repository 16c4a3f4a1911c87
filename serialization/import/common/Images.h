#pragma once

#include "model/assets/Mesh.h"

namespace diorama {

/// Checks that `bytes` are a PNG, JPEG or WebP file within the size limit. Equal bytes and names give the same object.
[[nodiscard]] Result<ImagePtr> createImage(std::string bytes, std::string name = {});

/// As `createImage`, but converts TGA and BMP files, which glTF does not support, to PNG.
[[nodiscard]] Result<ImagePtr> createImageFromAnyFormat(std::string bytes, const std::string& name);

} // namespace diorama
