#pragma once

namespace diorama {

void registerCameraEditor();

} // namespace diorama
