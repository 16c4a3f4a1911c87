#include "model/scene/IdIndex.h"

#include "model/scene/Node.h"

#include <bit>

namespace diorama {

Node* IdIndex::find(std::string_view id) const { return find(id, StringHash{}(id)); }

std::vector<Node*> IdIndex::findAll(std::span<const std::string_view> ids) const
{
    constexpr std::size_t prefetchDistance = 8;
    std::vector<Node*> nodes(ids.size());
    std::array<std::size_t, 4 * prefetchDistance> hashes{};
    // A three-stage pipeline, `prefetchDistance` ids apart: prefetch the entry, prefetch the node, compare.
    for (std::size_t i = 0; i < ids.size() + 2 * prefetchDistance; ++i) {
        if (i < ids.size()) {
            hashes[i % hashes.size()] = StringHash{}(ids[i]);
            __builtin_prefetch(&m_entries[wrapIndex(hashes[i % hashes.size()])]);
        }
        if (const Node* candidate = i - prefetchDistance < ids.size()
                                        ? m_entries[wrapIndex(hashes[(i - prefetchDistance) % hashes.size()])].node
                                        : nullptr) {
            __builtin_prefetch(candidate);
            __builtin_prefetch(&candidate->id());
            __builtin_prefetch(&candidate->transform());
        }
        if (i >= 2 * prefetchDistance)
            nodes[i - 2 * prefetchDistance] =
                find(ids[i - 2 * prefetchDistance], hashes[(i - 2 * prefetchDistance) % hashes.size()]);
    }
    return nodes;
}

Node* IdIndex::find(std::string_view id, std::size_t hash) const
{
    for (std::size_t i = wrapIndex(hash); m_entries[i].node; i = wrapIndex(i + 1))
        if (m_entries[i].hash == hash && m_entries[i].node->id() == id) return m_entries[i].node;
    return nullptr;
}

void IdIndex::insert(Node& node)
{
    reserve(++m_size);
    insertEntry({StringHash{}(node.id()), &node});
}

void IdIndex::erase(const Node& node)
{
    std::size_t emptySlot = wrapIndex(StringHash{}(node.id()));
    while (m_entries[emptySlot].node != &node)
        emptySlot = wrapIndex(emptySlot + 1);
    // Backward-shift deletion, so that no probe sequence ends early at the empty slot.
    for (std::size_t i = wrapIndex(emptySlot + 1); m_entries[i].node; i = wrapIndex(i + 1)) {
        if (wrapIndex(i - m_entries[i].hash) >= wrapIndex(i - emptySlot)) {
            m_entries[emptySlot] = m_entries[i];
            emptySlot = i;
        }
    }
    m_entries[emptySlot] = {};
    --m_size;
}

void IdIndex::reserve(std::size_t count)
{
    if (count * 2 <= m_entries.size()) return;
    for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(std::bit_ceil(count * 2))))
        if (entry.node) insertEntry(entry);
}

void IdIndex::insertEntry(const Entry& entry)
{
    std::size_t i = wrapIndex(entry.hash);
    while (m_entries[i].node)
        i = wrapIndex(i + 1);
    m_entries[i] = entry;
}

} // namespace diorama
