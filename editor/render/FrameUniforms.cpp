#include "editor/render/FrameUniforms.h"

#include "model/math/Color.h"
#include "model/math/Rotation.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace diorama {

namespace {

void setGridUniforms(FrameGraph& graph, const RenderViewSettings& settings)
{
    const int axis = getGridAxis(settings.view);
    const glm::mat3 axes{1};
    const glm::vec3 u = axes[axis == 0 ? 2 : 0];
    const glm::vec3 v = axes[axis == 1 ? 2 : 1];
    const float height = settings.view.isOrthographic() ? 0 : static_cast<float>(std::abs(settings.view.eye().y));
    const float distance = std::max(settings.focusDistance, height);
    // The finest lines fade out as their screen spacing shrinks, and every tenth line replaces them.
    const float level = std::max(std::log10(distance / settings.gridStep / 25), 0.0F);
    graph.setUniform("gridU", glm::vec4{u, glm::dot(u, settings.focus)});
    graph.setUniform("gridV", glm::vec4{v, glm::dot(v, settings.focus)});
    graph.setUniform("gridScale", glm::vec3{settings.gridStep * std::pow(10.0F, std::floor(level)),
                                            1 - glm::fract(level), std::max(distance * 6, 20.0F)});
}

} // namespace

void setFrameUniforms(FrameGraph& graph, const RenderViewSettings& settings, const ShadowCache::Cascades& cascades)
{
    const View& view = settings.view;
    const glm::vec3 origin = glm::round(view.isOrthographic() ? settings.focus : glm::vec3{view.eye()});
    const glm::dmat4 fromOrigin = glm::translate(glm::dmat4{1}, glm::dvec3{origin});
    const glm::dmat4 worldToClip = view.projection * view.view * fromOrigin;
    graph.setUniform("origin", origin);
    graph.setUniform("worldToClip", glm::mat4{worldToClip});

    graph.setUniform("clipToWorld", glm::mat4{glm::inverse(worldToClip)});
    graph.setUniform("viewSize", glm::vec3{view.size, 2 / (view.size.y * std::abs(view.projection[1][1]))});
    if (const std::optional<glm::dmat4>& mainCascade = cascades[1]) {
        graph.setUniform("shadowMatrix", glm::mat4{*mainCascade * fromOrigin});
        for (const auto& [name, cascade] :
             {std::pair{"nearCascade", cascades.front()}, {"farCascade", cascades.back()}}) {
            const glm::dmat4 fromMainCascade = cascade.value_or(*mainCascade) * glm::inverse(*mainCascade);
            graph.setUniform(
                name, glm::vec4{fromMainCascade[3].x, fromMainCascade[3].y, fromMainCascade[0].x, cascade ? 1 : 0});
        }
    }
    graph.setUniform("clipToViewDirection",
                     glm::mat4{glm::inverse(view.projection * glm::dmat4{glm::dmat3{view.view}})});
    graph.setUniform("eye", view.isOrthographic() ? glm::vec4{-view.getDirectionTo({}), 0}
                                                  : glm::vec4{view.eye() - glm::dvec3{origin}, 1});
    graph.setUniform("dimming", settings.dimsOutsidePrefab ? 1.0F : 0.0F);

    const PackedLight sun = settings.lighting.sun.value_or(PackedLight{});
    graph.setUniform("sunColor", sun.color);
    graph.setUniform("sunDirection", sun.direction);
    const EnvironmentLighting& environment = settings.lighting.environment;
    graph.setUniform("skyColor", glm::vec3{toLinear(environment.sky)});
    graph.setUniform("horizonColor", glm::vec3{toLinear(environment.horizon)});
    graph.setUniform("groundColor", glm::vec3{toLinear(environment.ground)});
    graph.setUniform("ambient", environment.ambient);
    graph.setUniform("lightGain", environment.exposure);
    graph.setUniform("occlusionStrength", environment.ambientOcclusion);
    graph.setUniform("fog", glm::vec4{glm::vec3{toLinear(environment.fogColor)},
                                      settings.shading == Shading::Shaded ? environment.fogDensity : 0});
    setGridUniforms(graph, settings);
}

} // namespace diorama
