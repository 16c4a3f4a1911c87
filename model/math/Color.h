#pragma once

#include "model/math/Rotation.h"
#include <glm/gtc/color_space.hpp>

namespace diorama {

// Properties store sRGB colours; glTF and shaders use linear colours. Alpha is linear in both.

[[nodiscard]] inline glm::vec4 toLinear(const glm::vec4& srgb)
{
    return glm::clamp(glm::vec4{glm::convertSRGBToLinear(glm::dvec4{srgb})}, 0.0F, 1.0F);
}

[[nodiscard]] inline glm::vec4 toSrgb(const glm::vec4& linear)
{
    const glm::dvec4 c = glm::convertLinearToSRGB(glm::dvec4{linear}, 2.4);
    return glm::clamp(glm::vec4{roundNoise(c.r, 1e-6), roundNoise(c.g, 1e-6), roundNoise(c.b, 1e-6), linear.a}, 0.0F,
                      1.0F);
}

} // namespace diorama
