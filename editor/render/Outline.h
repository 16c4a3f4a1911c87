#pragma once

class QImage;

namespace diorama {

/// Draws an outline of `width` pixels around the pixels that the renderer has marked as selected by clearing their
/// alpha, and makes `image` opaque. The selection needs no second render pass, whatever its size.
void drawOutline(QImage& image, int width);

} // namespace diorama
