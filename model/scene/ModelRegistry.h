#pragma once

#include "model/scene/Component.h"
#include "model/scene/System.h"

namespace diorama {

/// What features add to the model layer.
struct ModelRegistry {
    template <class... Components> void addComponents() { (componentTypes.push_back(&Components::staticType()), ...); }

    std::vector<const ComponentType*> componentTypes;
    /// Each scene creates its systems at its first update.
    std::vector<std::function<std::unique_ptr<System>()>> systemFactories;
};

/// Filled by the list in `model/features/ModelFeatures.cpp`. Add to it only before any scene or project is loaded.
[[nodiscard]] ModelRegistry& getModelRegistry();

} // namespace diorama
