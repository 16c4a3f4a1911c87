#pragma once

#include "model/math/BoundingVolumeHierarchy.h"
#include "model/scene/Node.h"

namespace diorama {

/// A BVH over the children of a node that has many, so that a ray cast or a change to one child does not visit them
/// all.
class ChildIndex {
public:
    static constexpr std::size_t minChildCount = 48;

    /// The children's bounds must be current.
    explicit ChildIndex(const Node& parent);

    void insert(const Node& child);
    void erase(const Node& child);
    void markStale(const Node& child) { m_stale.push_back(child.m_slot); }

    template <class Visit> void forEachStale(const Visit& visit) const
    {
        for (const std::uint32_t slot : m_stale)
            if (m_slots[slot]) visit(*m_slots[slot]);
    }
    /// Stores the current bounds of `child`.
    void update(const Node& child) { m_bvh.set(child.m_slot, child.boundsInParent()); }
    /// Schedules a full refit. Until `refitBounds`, `update` may be called from several threads.
    void markAllChanged() { m_bvh.markAllChanged(); }
    /// Applies the updates, and returns the bounds of all children.
    BoundingBox refitBounds();

    /// Calls `visit(child)` for each child whose box the ray enters before `nearest`, which `visit` may lower.
    template <class Visit> void cast(const Ray& ray, const float& nearest, const Visit& visit) const
    {
        m_bvh.cast(ray, nearest, [&](std::size_t slot) { visit(*m_slots[slot]); });
    }

    template <class Visit> void forEachIntersectingItem(const BoundingBox& box, const Visit& visit) const
    {
        m_bvh.forEachIntersectingItem(box, [&](std::size_t slot) { visit(*m_slots[slot]); });
    }

private:
    void rebuild();

    const Node& m_parent;
    std::vector<const Node*> m_slots; ///< in spatial order, then inserted children; null for an erased child
    std::vector<std::uint32_t> m_stale;
    BoundingVolumeHierarchy m_bvh;
    std::size_t m_changeCount = 0; ///< changes since the last rebuild, which degrade the spatial order
};

} // namespace diorama
