#pragma once

#include "model/math/BoundingBox.h"

#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// A light as the shader reads it.
struct PackedLight {
    glm::vec3 position;
    float range;     ///< 0 for a directional light
    glm::vec3 color; ///< linear, times the intensity
    float coneScale;
    glm::vec3 direction;
    float coneOffset;
    bool castsShadows = true;
    int shadowSlot = -1; ///< set by the renderer; negative for none

    bool operator==(const PackedLight&) const = default;
};

/// The sky, the ambient light and the fog. Colours are sRGB.
struct EnvironmentLighting {
    glm::vec4 sky{0};
    glm::vec4 horizon{0};
    glm::vec4 ground{0};
    float ambient = 1;
    float exposure = 1;
    float ambientOcclusion = 0;
    float fogDensity = 0; ///< per metre
    glm::vec4 fogColor{0};
};

/// The lights and the environment of a scene.
struct Lighting {
    std::optional<PackedLight> sun; ///< the brightest directional light, which casts the shadows
    std::vector<PackedLight> others;
    EnvironmentLighting environment;
};

/// For a scene with no light at all.
[[nodiscard]] PackedLight createDefaultSun();

/// Lists, for each cell of a world-space grid, the lights whose range intersects it. The light count is unlimited.
struct LightGrid {
    explicit LightGrid(std::span<const PackedLight> lights);

    glm::vec3 corner{0};
    float cellSize = 1;
    glm::ivec3 cells{1};
    /// The offset and length of a light list for each cell and then for the space outside the grid; then the lights;
    /// then the lists, which contain the index of each light's first texel, and its shadow slot.
    std::vector<glm::vec4> texels;
};

} // namespace diorama
