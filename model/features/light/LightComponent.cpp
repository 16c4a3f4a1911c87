#include "model/features/light/LightComponent.h"

#include "model/scene/ModelRegistry.h"

namespace diorama {

const ComponentType& LightComponent::staticType()
{
    using enum ValueKind;
    const auto isLocal = [](const PropertyOwner& o) {
        return static_cast<const LightComponent&>(o).kind != Kind::Directional;
    };
    const auto isSpot = [](const PropertyOwner& o) { return static_cast<const LightComponent&>(o).kind == Kind::Spot; };
    static const ComponentType type = defineBuiltin(
        "light", TranslatableString::tr("Light"),
        {
            describe("kind", TranslatableString::tr("Kind"),
                     {.kind = Enum,
                      .choices = {{"directional", TranslatableString::tr("Directional")},
                                  {"point", TranslatableString::tr("Point")},
                                  {"spot", TranslatableString::tr("Spot")}}},
                     &LightComponent::kind),
            describe("color", TranslatableString::tr("Colour"), {Color}, &LightComponent::color),
            describe("intensity", TranslatableString::tr("Intensity"), {Float, 0}, &LightComponent::intensity)
                .withStep(0.1),
            describe("range", TranslatableString::tr("Range"), {Float, 0}, &LightComponent::range)
                .withStep(0.1)
                .withRelevance(isLocal),
            describe("cone", TranslatableString::tr("Cone"), {Float, 0.01, 180}, &LightComponent::coneDegrees)
                .withStep(0.5)
                .withRelevance(isSpot),
            describe("innerCone", TranslatableString::tr("Inner cone"), {Float, 0, 180},
                     &LightComponent::innerConeDegrees)
                .withStep(0.5)
                .withRelevance(isSpot),
            describe("castShadows", TranslatableString::tr("Cast shadows"), {Bool}, &LightComponent::castsShadows),
            describe("name", TranslatableString::tr("Name"), {String}, &LightComponent::exportedName)
                .withVisibility(PropertyVisibility::Advanced),
        },
        {.color = glm::vec4{1, 0.87F, 0.51F, 1}, .icon = "light"});
    return type;
}

glm::dvec2 LightComponent::halfAngles() const
{
    const double outer = glm::radians(coneDegrees / 2.0);
    return {std::min(glm::radians(innerConeDegrees / 2.0), outer * 0.9999), outer};
}

void registerLightModel(ModelRegistry& registry) { registry.addComponents<LightComponent>(); }

} // namespace diorama
