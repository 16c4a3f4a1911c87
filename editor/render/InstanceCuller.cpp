#include "editor/render/InstanceCuller.h"

namespace diorama {

namespace {
/// The four side planes suffice: they intersect at the eye, and an orthographic view spans the scene's depth.
std::array<glm::vec4, 4> extractSidePlanes(const glm::dmat4& worldToClip)
{
    const glm::dmat4 rows = glm::transpose(worldToClip);
    const auto normalizePlane = [](const glm::dvec4& plane) {
        return glm::vec4{plane / glm::length(glm::dvec3{plane})};
    };
    return {normalizePlane(rows[3] + rows[0]), normalizePlane(rows[3] - rows[0]), normalizePlane(rows[3] + rows[1]),
            normalizePlane(rows[3] - rows[1])};
}
} // namespace

InstanceCuller::InstanceCuller(const View& view, float cullThresholdPixels)
    : m_sphere{0, 0, 0, infinity}, m_cullThresholdPixels{cullThresholdPixels}
{
    const glm::dmat4 worldToClip = view.projection * view.view;
    m_sidePlanes = extractSidePlanes(worldToClip);
    const glm::dmat4 rows = glm::transpose(worldToClip);
    m_halfPixel = rows[3] / view.size.y /
                  (view.isOrthographic() ? glm::length(glm::dvec3{rows[1]}) : std::abs(view.projection[1][1]));
}

InstanceCuller InstanceCuller::createForSphere(const glm::vec3& center, float radius)
{
    InstanceCuller culler;
    culler.m_sphere = {center, radius};
    return culler;
}

bool InstanceCuller::intersectsSphere(const glm::vec3& center, float radius) const
{
    if (m_sphere.w != infinity) return glm::distance(glm::vec3{m_sphere}, center) <= m_sphere.w + radius;
    // The margin is for points and lines, which are wider on the screen than in the world.
    return std::ranges::none_of(
        m_sidePlanes, [&](const glm::vec4& plane) { return glm::dot(plane, glm::vec4{center, 1}) < -radius * 1.1F; });
}

InstanceCuller InstanceCuller::createLodCuller(std::span<const MeshLod> lods, std::size_t lodIndex) const
{
    InstanceCuller lodCuller = *this;
    lodCuller.m_lodErrorRange = {lods[lodIndex].error,
                                 lodIndex + 1 < lods.size() ? lods[lodIndex + 1].error : infinity};
    return lodCuller;
}

std::optional<std::vector<Instance>> InstanceCuller::cullInstances(const Batch& batch) const
{
    if (m_sphere.w < 0) return std::vector<Instance>{};
    const glm::vec4 localCenter{batch.geometry()->bounds().center(), 1};
    const glm::vec3 halfSize = batch.geometry()->bounds().size() / 2.0F;
    const std::vector<Instance>& instances = batch.instances();
    std::vector<std::uint32_t> visibleIndices;
    for (std::uint32_t index = 0; index < instances.size(); ++index) {
        const glm::mat3x4& rows = instances[index].rows;
        const glm::vec4 worldCenter{localCenter * rows, 1};
        const auto getExtent = [&](int axis) { return glm::dot(glm::abs(glm::vec3{rows[axis]}), halfSize); };
        const float radius = glm::length(glm::vec3{getExtent(0), getExtent(1), getExtent(2)});

        const float halfPixel = std::abs(glm::dot(m_halfPixel, worldCenter));
        if (m_lodErrorRange.x * 2 * radius > halfPixel || m_lodErrorRange.y * 2 * radius <= halfPixel ||
            !intersectsSphere(worldCenter, radius))
            continue;
        const float thresholdRadius = halfPixel * m_cullThresholdPixels;
        if (radius >= thresholdRadius || instances[index].isSelected() ||
            radius * radius >= batch.getCullingHash(index) * thresholdRadius * thresholdRadius)
            visibleIndices.push_back(index);
    }
    const bool isOnlyLod = m_lodErrorRange == glm::vec2{0, infinity};
    if (visibleIndices.size() == instances.size() || (isOnlyLod && visibleIndices.size() * 10 > instances.size() * 9))
        return std::nullopt;
    std::vector<Instance> result(visibleIndices.size());
    std::ranges::transform(visibleIndices, result.begin(), [&](std::uint32_t index) { return instances[index]; });
    return result;
}

} // namespace diorama
