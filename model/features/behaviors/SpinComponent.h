#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// Rotates its node about `axis`, which is in local space.
struct SpinComponent final : ComponentOf<SpinComponent> {
    static const ComponentType& staticType();

    void onUpdate(float seconds) override;

    glm::vec3 axis{0, 1, 0};
    float degreesPerSecond = 30;
};

} // namespace diorama
