#include "model/scene/ChildIndex.h"

namespace diorama {

ChildIndex::ChildIndex(const Node& parent) : m_parent{parent} { rebuild(); }

void ChildIndex::insert(const Node& child)
{
    child.m_slot = static_cast<std::uint32_t>(m_slots.size());
    m_slots.push_back(&child);
    markStale(child);
}

void ChildIndex::erase(const Node& child)
{
    m_slots[child.m_slot] = nullptr;
    m_bvh.set(child.m_slot, {});
    ++m_changeCount;
}

BoundingBox ChildIndex::refitBounds()
{
    m_changeCount += m_stale.size();
    m_stale.clear();
    if (m_changeCount > m_slots.size() / 2)
        rebuild();
    else
        m_bvh.refit();
    return m_bvh.bounds();
}

void ChildIndex::rebuild()
{
    std::vector<BoundingBox> boxes(m_parent.childCount());
    std::ranges::transform(m_parent.children(), boxes.begin(), &Node::boundsInParent);
    auto [tree, order] = BoundingVolumeHierarchy::buildInSpatialOrder(boxes);
    m_slots.clear();
    for (const std::uint32_t index : order) {
        const Node& child = m_parent.child(index);
        child.m_slot = static_cast<std::uint32_t>(m_slots.size());
        m_slots.push_back(&child);
    }
    m_bvh = std::move(tree);
    m_changeCount = 0;
}

} // namespace diorama
