#pragma once

namespace diorama {

void registerLightEditor();

} // namespace diorama
