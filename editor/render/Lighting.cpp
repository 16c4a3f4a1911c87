#include "editor/render/Lighting.h"

#include <algorithm>

namespace diorama {

PackedLight createDefaultSun()
{
    return {{}, 0, {2.7F, 2.6F, 2.4F}, 0, glm::normalize(glm::vec3{0.35F, -0.8F, -0.55F}), 1};
}

LightGrid::LightGrid(std::span<const PackedLight> lights)
{
    BoundingBox bounds;
    std::vector<float> ranges;
    for (const PackedLight& light : lights) {
        if (light.range == 0) continue;
        bounds.add(BoundingBox{light.position - light.range, light.position + light.range});
        ranges.push_back(light.range);
    }
    if (!ranges.empty() && std::isfinite(glm::length(bounds.size()))) {
        std::ranges::sort(ranges);
        // Cells are small relative to the median light range, unless that gives too many cells or list entries.
        corner = bounds.min;
        const auto estimateEntryCount = [&] {
            const glm::vec3 gridSize = bounds.size() / cellSize + 1.0F;
            double count = 16.0 * gridSize.x * gridSize.y * gridSize.z;
            for (const float range : ranges)
                count += std::pow(2 * range / cellSize + 1, 3);
            return count;
        };
        cellSize = ranges[ranges.size() / 2] / 3;
        while (estimateEntryCount() > 4e5 + 10.0 * static_cast<double>(ranges.size()))
            cellSize *= 1.25F;
        cells = glm::ivec3{bounds.size() / cellSize} + 1;
    }

    std::vector<std::vector<glm::vec2>> lists(static_cast<std::size_t>(cells.x * cells.y * cells.z) + 1);
    texels.resize(lists.size());
    for (const PackedLight& light : lights) {
        const glm::vec2 entry{texels.size(), light.shadowSlot};
        texels.insert(
            texels.end(),
            {{light.position, light.range}, {light.color, light.coneScale}, {light.direction, light.coneOffset}});
        if (light.range == 0) {
            for (std::vector<glm::vec2>& list : lists)
                list.push_back(entry);
            continue;
        }
        const auto getCell = [this](const glm::vec3& point) {
            return glm::clamp(glm::ivec3{(point - corner) / cellSize}, glm::ivec3{0}, cells - 1);
        };
        const glm::ivec3 minCell = getCell(light.position - light.range);
        const glm::ivec3 cellSpan = getCell(light.position + light.range) - minCell + 1;
        for (int i = 0; i < cellSpan.x * cellSpan.y * cellSpan.z; ++i) {
            const glm::ivec3 cell =
                minCell + glm::ivec3{i % cellSpan.x, i / cellSpan.x % cellSpan.y, i / cellSpan.x / cellSpan.y};
            const glm::vec3 cellMin = corner + glm::vec3{cell} * cellSize;
            const int index = (cell.z * cells.y + cell.y) * cells.x + cell.x;
            if (glm::distance(glm::clamp(light.position, cellMin, cellMin + cellSize), light.position) < light.range)
                lists[static_cast<std::size_t>(index)].push_back(entry);
        }
    }
    for (std::size_t cell = 0; cell < lists.size(); ++cell) {
        texels[cell] = {texels.size(), lists[cell].size(), 0, 0};
        for (const glm::vec2& entry : lists[cell])
            texels.emplace_back(entry, 0, 0);
    }
}

} // namespace diorama
