#pragma once

namespace diorama {

struct ModelRegistry;
void registerBehaviorsModel(ModelRegistry& registry);

} // namespace diorama
