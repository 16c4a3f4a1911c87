#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// A light in the units of KHR_lights_punctual. It shines along its node's -Z.
struct LightComponent final : ComponentOf<LightComponent> {
    enum class Kind : std::uint8_t { Directional, Point, Spot };

    static constexpr ComponentRole componentRole = ComponentRole::Light;

    static const ComponentType& staticType();
    [[nodiscard]] std::string_view getIconName() const override { return kind == Kind::Directional ? "sun" : "light"; }

    /// Half of the inner and of the outer cone, in radians; the first is always the smaller.
    [[nodiscard]] glm::dvec2 halfAngles() const;

    Kind kind = Kind::Point;
    glm::vec4 color{1};     ///< sRGB
    float intensity = 1;    ///< lux for a directional light, else candela
    float range = 0;        ///< 0 for no limit
    float coneDegrees = 90; ///< the full cone of a spot
    float innerConeDegrees = 0;
    bool castsShadows = true;
    std::string exportedName;
};

struct ModelRegistry;
void registerLightModel(ModelRegistry& registry);

} // namespace diorama
