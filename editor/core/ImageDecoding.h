#pragma once

#include "model/assets/Mesh.h"

#include <QImage>

namespace diorama {

/// The pixels of an encoded image; a null image if its data is damaged. Thread-safe.
[[nodiscard]] QImage decodeImage(const Image& image);

} // namespace diorama
