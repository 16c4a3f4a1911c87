#pragma once

#include "model/math/Ray.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace diorama {

/// A BVH over a list of boxes: every eight consecutive boxes share a parent box. Queries are correct for any order, and
/// fast when the list is in spatial order.
class BoundingVolumeHierarchy {
public:
    BoundingVolumeHierarchy() = default;
    explicit BoundingVolumeHierarchy(std::vector<BoundingBox> boxes);

    /// Returns a BVH over `boxes` in Morton order, and for each leaf its index in `boxes`.
    [[nodiscard]] static std::pair<BoundingVolumeHierarchy, std::vector<std::uint32_t>>
    buildInSpatialOrder(std::span<const BoundingBox> boxes);

    /// Changes or appends a box. Call `refit` before the next query.
    void set(std::size_t index, const BoundingBox& box);
    /// Schedules a full refit. Until the next `refit`, threads may call `set` concurrently for different boxes.
    void markAllChanged() { m_refitAll = true; }
    void refit();

    [[nodiscard]] BoundingBox bounds() const
    {
        return m_levels.back().empty() ? BoundingBox{} : m_levels.back().front();
    }

    /// Calls `visit(index)` for each box that the ray enters before `nearest`, which `visit` may lower.
    template <class Visit> void cast(const Ray& ray, const float& nearest, const Visit& visit) const
    {
        castIntoGroup(m_levels.size() - 1, 0, ray, nearest, visit);
    }

    /// Calls `visit(index)` for each box that intersects `box`.
    template <class Visit> void forEachIntersectingItem(const BoundingBox& box, const Visit& visit) const
    {
        visitIntersecting(m_levels.size() - 1, 0, box, visit);
    }

private:
    template <class Visit>
    void visitIntersecting(std::size_t level, std::size_t index, const BoundingBox& box, const Visit& visit) const
    {
        for (std::size_t item = index * fanOut; const BoundingBox& member : getGroup(level, index)) {
            if (member.intersectsBox(box)) {
                if (level == 0)
                    visit(item);
                else
                    visitIntersecting(level - 1, item, box, visit);
            }
            ++item;
        }
    }
    static constexpr std::size_t fanOut = 8;

    [[nodiscard]] std::span<const BoundingBox> getGroup(std::size_t level, std::size_t index) const;
    [[nodiscard]] BoundingBox computeGroupBounds(std::size_t level, std::size_t index) const;
    void refitAll();

    template <class Visit>
    void castIntoGroup(std::size_t level, std::size_t index, const Ray& ray, const float& nearest,
                       const Visit& visit) const
    {
        std::array<float, fanOut> entries{};
        entries.fill(infinity);
        std::ranges::transform(getGroup(level, index), entries.begin(),
                               [&](const BoundingBox& box) { return computeEntryDistance(ray, box); });
        for (auto next = std::ranges::min_element(entries); *next < nearest; next = std::ranges::min_element(entries)) {
            *next = infinity;
            const std::size_t item = index * fanOut + static_cast<std::size_t>(next - entries.begin());
            if (level == 0)
                visit(item);
            else
                castIntoGroup(level - 1, item, ray, nearest, visit);
        }
    }

    std::vector<std::vector<BoundingBox>> m_levels{1}; ///< the leaves first, the root last
    std::vector<std::size_t> m_changed;
    bool m_refitAll = false;
};

} // namespace diorama
