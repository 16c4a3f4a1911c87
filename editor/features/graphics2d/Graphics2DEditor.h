#pragma once

namespace diorama {

void registerGraphics2DEditor();

} // namespace diorama
