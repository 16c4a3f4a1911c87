#pragma once

#include "serialization/io/Files.h"

#include <QImage>

namespace diorama {

/// A thumbnail of a model, prefab, scene, material or image; null if `file` cannot be read. It comes from the user's
/// cache unless a file that it depends on has changed. Thread-safe: it renders on the CPU, since the Qt3D engine
/// belongs to the GUI thread, which a directory of models must not block.
[[nodiscard]] QImage getThumbnail(const Path& file);

/// Deletes the cached thumbnails whose source file no longer exists, or that have not been used for 30 days. Reports
/// Progress.
void pruneThumbnailCache();

} // namespace diorama
