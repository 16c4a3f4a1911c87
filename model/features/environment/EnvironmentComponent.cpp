#include "model/features/environment/EnvironmentComponent.h"

#include "model/scene/ModelRegistry.h"

namespace diorama {

const ComponentType& EnvironmentComponent::staticType()
{
    using enum ValueKind;
    using E = EnvironmentComponent;
    static const ComponentType instance = [] {
        ComponentType type =
            defineBuiltin("environment", TranslatableString::tr("Environment"),
                          {
                              describe("sky", TranslatableString::tr("Sky"), {Color}, &E::sky),
                              describe("horizon", TranslatableString::tr("Horizon"), {Color}, &E::horizon),
                              describe("ground", TranslatableString::tr("Ground"), {Color}, &E::ground),
                              describe("ambient", TranslatableString::tr("Ambient light"), {Float, 0}, &E::ambient),
                              describe("exposure", TranslatableString::tr("Exposure"), {Float, 0}, &E::exposure),
                              describe("ambientOcclusion", TranslatableString::tr("Ambient occlusion"), {Float, 0, 4},
                                       &E::ambientOcclusion),
                              describe("fogDensity", TranslatableString::tr("Fog density"), {Float, 0}, &E::fogDensity)
                                  .withStep(0.0005),
                              describe("fogColor", TranslatableString::tr("Fog colour"), {Color}, &E::fogColor),
                          },
                          {.icon = "environment"});
        type.changesImage = true;
        return type;
    }();
    return instance;
}

void registerEnvironmentModel(ModelRegistry& registry) { registry.addComponents<EnvironmentComponent>(); }

} // namespace diorama
