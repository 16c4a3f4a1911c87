#pragma once

namespace diorama {

struct ModelRegistry;
void registerGraphics2DModel(ModelRegistry& registry);

} // namespace diorama
