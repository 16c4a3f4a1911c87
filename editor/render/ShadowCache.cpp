#include "editor/render/ShadowCache.h"

#include "model/math/Rotation.h"

#include <algorithm>
#include <bit>
#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

/// Each is quantized, so that small camera movements cause neither shimmering nor a redraw.
ShadowCache::Cascades computeCascades(const RenderViewSettings& settings)
{
    const glm::dmat3 sunBasis =
        orthonormalized({settings.lighting.sun.value_or(PackedLight{}).direction, glm::dvec3{0}, glm::dvec3{0}});
    const glm::dmat4 toSun{glm::transpose(glm::dmat3{sunBasis[1], sunBasis[2], -sunBasis[0]})};
    const BoundingBox bounds = settings.content.transformed(toSun);
    const auto quantizeUp = [](double length) {
        return std::pow(1.5, std::ceil(std::log(std::max(length, 1e-3)) / std::log(1.5)));
    };
    // The shader fades shadows near the edges of the last map, so the radius includes a margin.
    const double contentRadius = quantizeUp(std::max(bounds.size().x, bounds.size().y) * 0.7);
    const double radius = std::min(contentRadius, quantizeUp(std::max(settings.focusDistance, 4.0F) * 2.5));
    const double depth = quantizeUp(bounds.size().z + contentRadius);
    const double depthCenter = std::round(bounds.center().z * 4 / depth) * depth / 4;
    const auto createCascade = [&](const glm::dvec3& focus, double cascadeRadius) {
        const glm::dvec2 desired{cascadeRadius == contentRadius ? glm::dvec3{bounds.center()}
                                                                : glm::dvec3{toSun * glm::dvec4{focus, 1}}};
        const glm::dvec2 center = glm::round(desired * 8.0 / cascadeRadius) * cascadeRadius / 8.0;
        return glm::ortho(center.x - cascadeRadius, center.x + cascadeRadius, center.y - cascadeRadius,
                          center.y + cascadeRadius, -depthCenter - depth, -depthCenter + depth) *
               toSun;
    };
    ShadowCache::Cascades cascades{std::nullopt, createCascade(settings.focus, radius), std::nullopt};
    constexpr double minSplitRadius = 16; // below this, a texel is under 2 cm
    constexpr double cascadeRatio = 4;
    const glm::dvec3 eye = settings.view.eye();
    const bool hasNearContent =
        glm::distance(eye, glm::dvec3{getNearestPoint(settings.content, eye)}) < radius / cascadeRatio;
    if (radius > minSplitRadius && hasNearContent && !settings.view.isOrthographic()) {
        const double distance = std::min(radius / cascadeRatio * 0.7, double{settings.focusDistance});
        cascades.front() =
            createCascade(eye + settings.view.getDirectionTo(settings.focus) * distance, radius / cascadeRatio);
    }
    if (radius < contentRadius && !settings.view.isOrthographic())
        cascades.back() = createCascade(settings.focus, std::min(radius * cascadeRatio, contentRadius));
    return cascades;
}

/// The lights whose range is in view, by decreasing size of that range on the screen.
std::vector<PackedLight*> selectShadowedLights(const RenderViewSettings& settings, std::span<PackedLight> lights)
{
    const InstanceCuller viewCuller{settings.view, 0};
    std::vector<PackedLight*> selected;
    for (PackedLight& light : lights)
        if (light.castsShadows && light.range > 0 && viewCuller.intersectsSphere(light.position, light.range))
            selected.push_back(&light);
    const glm::vec3 viewpoint = settings.view.isOrthographic() ? settings.focus : glm::vec3{settings.view.eye()};
    std::ranges::stable_sort(selected, {}, [&](const PackedLight* light) {
        return glm::distance(viewpoint, light->position) / light->range;
    });
    selected.resize(std::min(selected.size(), ShadowCache::maxLightCount));
    return selected;
}

/// `mesh.frag` repeats the layout of the faces and their projection.
ShadowJob createLightJob(const PackedLight& light, std::size_t slot)
{
    constexpr double tanHalfFov = 1.02; // a margin for filtering
    const glm::dmat4 projection =
        glm::perspective(2 * std::atan(tanHalfFov), 1.0, std::min(0.05, light.range * 0.1), double{light.range});
    const double coneAngle = light.coneScale == 0
                                 ? glm::pi<double>()
                                 : std::acos(std::clamp(-light.coneOffset / light.coneScale, -1.0F, 1.0F));
    constexpr double faceCornerAngle = 0.98;
    ShadowJob job{false, light.position, InstanceCuller::createForSphere(light.position, light.range), {}};
    for (int face = 0; face < 6; ++face) {
        const glm::dmat3 axes{1};
        const glm::dvec3 direction = axes[face / 2] * (face % 2 == 0 ? 1.0 : -1.0);
        if (std::acos(std::clamp(glm::dot(direction, glm::dvec3{light.direction}), -1.0, 1.0)) >
            coneAngle + faceCornerAngle)
            continue;
        const glm::dvec3 position = light.position;
        job.passes.push_back({projection * glm::lookAt(position, position + direction, axes[(face / 2 + 2) % 3]),
                              static_cast<int>(slot) * 6 + face});
    }
    return job;
}

/// What a shadow map depends on.
PackedLight getShadowKey(PackedLight light)
{
    light.color = {};
    light.shadowSlot = -1;
    if (light.coneScale == 0) light.direction = {};
    return light;
}

} // namespace

void ShadowCache::invalidateAll()
{
    m_cascades = {};
    std::ranges::fill(m_slots, LightSlot{});
}

void ShadowCache::invalidateBounds(const BoundingBox& bounds)
{
    for (const auto& [cascade, isStale] : std::views::zip(m_cascades, m_staleCascades))
        isStale = isStale || (cascade && bounds.transformed(*cascade).intersectsBox(
                                             {{-1.01F, -1.01F, -infinity}, {1.01F, 1.01F, infinity}}));
    for (LightSlot& slot : m_slots)
        if (slot.light &&
            glm::distance(getNearestPoint(bounds, slot.light->position), slot.light->position) <= slot.light->range)
            slot.isStale = true;
}

std::vector<ShadowJob> ShadowCache::planSunJobs(const RenderViewSettings& settings)
{
    std::vector<ShadowJob> jobs;
    if (settings.quality < Quality::Moving && m_cascades[1]) return jobs;
    const Cascades previous = std::exchange(m_cascades, computeCascades(settings));
    for (std::size_t index = 0; index < m_cascades.size(); ++index) {
        const std::optional<glm::dmat4>& cascade = m_cascades[index];
        if (const bool isStale = std::exchange(m_staleCascades[index], false);
            cascade && (isStale || cascade != previous[index]))
            jobs.push_back({true,
                            glm::inverse(*cascade)[3],
                            InstanceCuller{View{glm::dmat4{1}, *cascade, glm::dvec2{sunMapSize}}, 0},
                            {{*cascade, static_cast<int>(index)}}});
    }
    return jobs;
}

std::vector<ShadowJob> ShadowCache::planLightJobs(const RenderViewSettings& settings, std::span<PackedLight> lights)
{
    ++m_frame;
    const std::vector<PackedLight*> selected = selectShadowedLights(settings, lights);
    if (selected.size() > m_slots.size() && settings.quality >= Quality::Moving)
        m_slots.assign(std::bit_ceil(selected.size()), {});
    // Lights without a map come first, then those whose maps are oldest.
    std::vector<std::pair<PackedLight*, LightSlot*>> outdated;
    for (PackedLight* light : selected) {
        const auto slot = std::ranges::find(m_slots, getShadowKey(*light), &LightSlot::light);
        if (slot != m_slots.end()) {
            slot->usedFrame = m_frame;
            light->shadowSlot = static_cast<int>(slot - m_slots.begin());
        }
        if (slot == m_slots.end() || slot->isStale)
            outdated.emplace_back(light, slot == m_slots.end() ? nullptr : &*slot);
    }
    std::ranges::stable_sort(outdated, {},
                             [](const auto& entry) { return entry.second ? entry.second->drawnFrame : 0; });
    constexpr std::size_t maxJobsWhileMoving = 2;
    if (settings.quality != Quality::Full)
        outdated.resize(std::min(outdated.size(), settings.quality == Quality::Moving ? maxJobsWhileMoving : 0));
    std::vector<ShadowJob> jobs;
    for (auto [light, slot] : outdated) {
        if (!slot) slot = &*std::ranges::min_element(m_slots, {}, &LightSlot::usedFrame);
        *slot = {getShadowKey(*light), false, m_frame, m_frame};
        light->shadowSlot = static_cast<int>(slot - m_slots.data());
        jobs.push_back(createLightJob(*light, static_cast<std::size_t>(light->shadowSlot)));
    }
    return jobs;
}

} // namespace diorama
