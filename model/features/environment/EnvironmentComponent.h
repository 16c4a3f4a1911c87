#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// A level's sky, ambient light and fog. Only the first one in tree order applies. Colours are sRGB.
struct EnvironmentComponent final : ComponentOf<EnvironmentComponent> {
    static const ComponentType& staticType();

    glm::vec4 sky{0.38F, 0.48F, 0.62F, 1};
    glm::vec4 horizon{0.66F, 0.68F, 0.71F, 1};
    glm::vec4 ground{0.24F, 0.24F, 0.26F, 1};
    float ambient = 1; ///< the intensity of the sky light
    float exposure = 1;
    float ambientOcclusion = 1; ///< how much the sky light darkens in corners
    float fogDensity = 0;       ///< the transmittance over a distance d is exp(-fogDensity · d)
    glm::vec4 fogColor{0.66F, 0.68F, 0.71F, 1};
};

struct ModelRegistry;
void registerEnvironmentModel(ModelRegistry& registry);

} // namespace diorama
