#include "editor/features/light/LightEditor.h"

#include "editor/commands/NodeTemplate.h"
#include "editor/operations/TransformOperations.h"
#include "editor/render/RenderExtension.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Visualizers.h"
#include "model/features/light/LightComponent.h"
#include "model/math/Color.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

PackedLight packLight(const LightComponent& light)
{
    const glm::mat4& world = light.owner()->cachedWorldTransform();
    const glm::vec3 localZ{world[2]};
    PackedLight packed{world[3],
                       0,
                       glm::vec3{toLinear(light.color)} * light.intensity,
                       0,
                       glm::length(localZ) > 0 ? -glm::normalize(localZ) : glm::vec3{0, -1, 0},
                       1};
    packed.castsShadows = light.castsShadows;
    if (light.kind == LightComponent::Kind::Directional) return packed;
    // A light with no range ends where it has become too faint to see.
    constexpr float minIlluminanceLux = 0.01F;
    const float visibleRange = std::sqrt(light.intensity / minIlluminanceLux);
    packed.range = std::max(light.range > 0 ? std::min(light.range, visibleRange * 2) : visibleRange, 1e-4F);
    if (light.kind == LightComponent::Kind::Spot) {
        const glm::vec2 cosines{glm::cos(light.halfAngles())};
        packed.coneScale = 1 / std::max(cosines.x - cosines.y, 1e-4F);
        packed.coneOffset = -cosines.y * packed.coneScale;
    }
    return packed;
}

class LightRendering final : public RenderExtension {
public:
    void collectLighting(const Scene& scene, const DisplayState& state, Lighting& lighting) override
    {
        std::vector<const LightComponent*> lights;
        for (const LightComponent& light : scene.components<LightComponent>())
            if (!findAncestor(light.owner(), [&](const Node& node) { return !state.affectsLighting(node); }))
                lights.push_back(&light);
        std::ranges::sort(lights, {}, [](const LightComponent* light) {
            return std::tuple{-light->intensity, std::string_view{light->owner()->id()}, std::string_view{light->id()}};
        });
        for (const LightComponent* light : lights) {
            if (!lighting.sun && light->kind == LightComponent::Kind::Directional)
                lighting.sun = packLight(*light);
            else
                lighting.others.push_back(packLight(*light));
        }
    }
};

void paintLight(const OverlayPainter& overlay, const LightComponent& light, double size)
{
    if (light.kind == LightComponent::Kind::Point) return overlay.drawSphere({}, light.range);
    const bool isSpot = light.kind == LightComponent::Kind::Spot;
    const double length = isSpot && light.range > 0 ? light.range : size * (isSpot ? 2 : 1);
    const double radius = isSpot ? length * std::sin(light.halfAngles().y) : size / 5;
    const glm::dvec3 end{0, 0, isSpot ? -length * std::cos(light.halfAngles().y) : -length};
    overlay.drawArc(isSpot ? end : glm::dvec3{}, {radius, 0, 0}, {0, radius, 0});
    for (int i = 0; i < 8; ++i) {
        const glm::dvec3 circlePoint = createRotation({0, 0, 1}, i * 45) * glm::dvec3{radius, 0, 0};
        overlay.drawLine(isSpot ? glm::dvec3{} : circlePoint, end + circlePoint);
    }
}

void paintLights(QPainter& painter, const ToolContext& context, const Node& node)
{
    painter.setPen({helperColor, 1.2});
    for (const LightComponent& light : node.getComponents<LightComponent>())
        paintLight({painter, context.view, getUnscaledMatrix(node)}, light, getHelperSize(context, node));
}

std::function<void(Node&)> configureLight(LightComponent::Kind kind, float intensity, float range,
                                          const glm::vec3& rotationDegrees)
{
    return [=](Node& node) {
        LightComponent& light = *node.addComponent(std::make_unique<LightComponent>());
        light.kind = kind;
        light.intensity = intensity;
        light.range = range;
        node.setTransform({.rotationDegrees = rotationDegrees});
    };
}

} // namespace

void registerLightEditor()
{
    using enum LightComponent::Kind;
    registerRenderExtension<LightRendering>();
    getVisualizers().selectionPainters.push_back(paintLights);
    registerNodeTemplate({{"createSun", TranslatableString::tr("&Sun").str(), {}, "sun"},
                          "create/lighting",
                          configureLight(Directional, 3, 0, {-50, -30, 0}),
                          4});
    registerNodeTemplate({{"createPointLight", TranslatableString::tr("&Point Light").str(), {}, "light"},
                          "create/lighting",
                          configureLight(Point, 25, 12, {}),
                          2});
    registerNodeTemplate({{"createSpotLight", TranslatableString::tr("Spot &Light").str(), {}, "light"},
                          "create/lighting",
                          configureLight(Spot, 60, 15, {-90, 0, 0}),
                          4});
}

} // namespace diorama
