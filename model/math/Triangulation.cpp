#include "model/math/Triangulation.h"

#include <algorithm>
#include <ranges>

namespace diorama {

glm::dvec3 computePolygonNormal(std::span<const glm::vec3> corners)
{
    glm::dvec3 normal{0};
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += glm::cross(glm::dvec3{corners[i - 1] - corners[0]}, glm::dvec3{corners[i] - corners[0]});
    return normal;
}

void triangulatePolygon(std::span<const glm::vec3> corners, std::vector<std::uint32_t>& indices)
{
    const auto count = static_cast<std::uint32_t>(corners.size());
    const glm::dvec3 normal = computePolygonNormal(corners);
    const auto getOrientation = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(glm::cross(glm::dvec3{corners[b] - corners[a]}, glm::dvec3{corners[c] - corners[a]}), normal);
    };
    std::vector<std::uint32_t> reflexCorners;
    for (std::uint32_t i = 0; i < count; ++i)
        if (getOrientation((i + count - 1) % count, i, (i + 1) % count) < 0) reflexCorners.push_back(i);
    if (reflexCorners.empty()) {
        for (std::uint32_t i = 2; i < count; ++i)
            indices.insert(indices.end(), {0, i - 1, i});
        return;
    }

    // Ear clipping. After a round without an ear, which a self-intersecting polygon can cause, any corner is clipped.
    auto next = std::views::iota(1U, count + 1) | std::ranges::to<std::vector>();
    next.back() = 0;
    for (std::uint32_t a = 0, remaining = count, failureCount = 0; remaining > 2;) {
        const std::uint32_t b = next[a];
        const std::uint32_t c = next[b];
        const auto isInside = [&](std::uint32_t i) {
            return corners[i] != corners[a] && corners[i] != corners[b] && corners[i] != corners[c] &&
                   getOrientation(a, b, i) >= 0 && getOrientation(b, c, i) >= 0 && getOrientation(c, a, i) >= 0;
        };
        if (failureCount++ < remaining &&
            (getOrientation(a, b, c) <= 0 || std::ranges::any_of(reflexCorners, isInside))) {
            a = b;
            continue;
        }
        indices.insert(indices.end(), {a, b, c});
        std::erase(reflexCorners, b);
        next[a] = c;
        if (failureCount <= remaining) failureCount = 0;
        --remaining;
    }
}

} // namespace diorama
