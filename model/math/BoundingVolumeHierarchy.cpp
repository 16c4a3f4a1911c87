#include "model/math/BoundingVolumeHierarchy.h"

namespace diorama {
namespace {

/// Puts two zero bits after each of the low 21 bits.
std::uint64_t spreadBits(std::uint64_t v)
{
    v = (v | v << 32U) & 0x1f00000000ffffU;
    v = (v | v << 16U) & 0x1f0000ff0000ffU;
    v = (v | v << 8U) & 0x100f00f00f00f00fU;
    v = (v | v << 4U) & 0x10c30c30c30c30c3U;
    return (v | v << 2U) & 0x1249249249249249U;
}

} // namespace

BoundingVolumeHierarchy::BoundingVolumeHierarchy(std::vector<BoundingBox> boxes)
{
    m_levels.front() = std::move(boxes);
    refitAll();
}

std::pair<BoundingVolumeHierarchy, std::vector<std::uint32_t>>
BoundingVolumeHierarchy::buildInSpatialOrder(std::span<const BoundingBox> boxes)
{
    BoundingBox all;
    for (const BoundingBox& box : boxes)
        if (!box.empty()) all.add(box.center());
    constexpr float lastCell = (1U << 21U) - 1;
    const float cellsPerMetre = lastCell / std::max({all.size().x, all.size().y, all.size().z, 1e-20F});

    std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed;
    keyed.reserve(boxes.size());
    for (const BoundingBox& box : boxes) {
        const glm::vec3 cell = (box.center() - all.min) * cellsPerMetre;
        std::uint64_t key = 0;
        for (int axis = 0; axis < 3; ++axis)
            key =
                key << 1U | spreadBits(cell[axis] > 0 ? static_cast<std::uint32_t>(std::min(cell[axis], lastCell)) : 0);
        keyed.emplace_back(key, keyed.size());
    }
    std::ranges::sort(keyed, {}, [](const auto& entry) { return entry.first; });
    std::vector<std::uint32_t> order(keyed.size());
    std::ranges::transform(keyed, order.begin(), [](const auto& entry) { return entry.second; });
    std::vector<BoundingBox> ordered(boxes.size());
    std::ranges::transform(order, ordered.begin(), [&](std::uint32_t i) { return boxes[i]; });
    return {BoundingVolumeHierarchy{std::move(ordered)}, std::move(order)};
}

void BoundingVolumeHierarchy::set(std::size_t index, const BoundingBox& box)
{
    std::vector<BoundingBox>& boxes = m_levels.front();
    if (index >= boxes.size()) boxes.resize(index + 1);
    boxes[index] = box;
    if (m_refitAll) return;
    m_changed.push_back(index);
    m_refitAll = m_changed.size() > boxes.size() / 32 + 1;
}

void BoundingVolumeHierarchy::refit()
{
    if (m_refitAll) refitAll();
    for (std::size_t index : m_changed) {
        for (std::size_t level = 0; m_levels[level].size() > 1; ++level) {
            index /= fanOut;
            if (level + 1 == m_levels.size()) m_levels.push_back({computeGroupBounds(level, 0)});
            m_levels[level + 1].resize((m_levels[level].size() + fanOut - 1) / fanOut);
            m_levels[level + 1][index] = computeGroupBounds(level, index);
        }
    }
    m_changed.clear();
}

void BoundingVolumeHierarchy::refitAll()
{
    for (std::size_t level = 0; m_levels[level].size() > 1; ++level) {
        if (level + 1 == m_levels.size()) m_levels.emplace_back();
        std::vector<BoundingBox>& parentLevel = m_levels[level + 1];
        parentLevel.resize((m_levels[level].size() + fanOut - 1) / fanOut);
        for (std::size_t index = 0; index < parentLevel.size(); ++index)
            parentLevel[index] = computeGroupBounds(level, index);
    }
    m_changed.clear();
    m_refitAll = false;
}

std::span<const BoundingBox> BoundingVolumeHierarchy::getGroup(std::size_t level, std::size_t index) const
{
    const auto remaining = std::span{m_levels[level]}.subspan(index * fanOut);
    return remaining.first(std::min(fanOut, remaining.size()));
}

BoundingBox BoundingVolumeHierarchy::computeGroupBounds(std::size_t level, std::size_t index) const
{
    BoundingBox result;
    for (const BoundingBox& box : getGroup(level, index))
        result.add(box);
    return result;
}

} // namespace diorama
