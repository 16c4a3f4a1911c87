#pragma once

#include "serialization/io/Files.h"

class QMimeData;

namespace diorama {

/// The local files of a drag.
[[nodiscard]] std::vector<Path> getDroppedFiles(const QMimeData& data);

/// Whether `file` is a texture or a material, which can be assigned to meshes.
[[nodiscard]] bool isMaterialOrTextureFile(const Path& file);

} // namespace diorama
