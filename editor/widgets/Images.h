#pragma once

#include "serialization/io/Files.h"

class QImage;

namespace diorama {

/// Writes atomically. The name of `file` must end in .png.
Result<> writePng(const Path& file, const QImage& image);

} // namespace diorama
