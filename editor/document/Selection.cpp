#include "editor/document/Selection.h"

#include <bit>

namespace diorama {

Selection::Selection(NodeIds ids)
{
    auto data = std::make_shared<Data>();
    data->ids.reserve(ids.size());
    data->index.resize(std::bit_ceil(ids.size() * 2 + 1));
    for (NodeId& id : ids) {
        const std::size_t hash = StringHash{}(id);
        Data::Entry& entry = data->index[data->findSlot(id, hash)];
        if (entry.position != 0) continue;
        data->ids.push_back(std::move(id));
        entry = {static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(data->ids.size())};
    }
    m_data = std::move(data);
}

std::size_t Selection::Data::findSlot(std::string_view id, std::size_t hash) const
{
    const auto isCollision = [&](const Entry& entry) {
        return entry.position != 0 && (entry.hash != static_cast<std::uint32_t>(hash) || ids[entry.position - 1] != id);
    };
    std::size_t slot = hash & (index.size() - 1);
    while (isCollision(index[slot]))
        slot = (slot + 1) & (index.size() - 1);
    return slot;
}

const NodeIds& Selection::ids() const
{
    static const NodeIds emptyIds;
    return m_data ? m_data->ids : emptyIds;
}

std::vector<const Node*> Selection::nodes(const Scene& scene) const
{
    std::vector<const Node*> found = scene.findAll(ids());
    std::erase(found, nullptr);
    return found;
}

Selection Selection::withAdded(const NodeIds& addedIds) const
{
    NodeIds newIds = ids();
    newIds.insert(newIds.end(), addedIds.begin(), addedIds.end());
    return Selection{std::move(newIds)};
}

Selection Selection::withToggled(const NodeId& id) const
{
    NodeIds newIds = ids();
    if (std::erase(newIds, id) == 0) newIds.push_back(id);
    return Selection{std::move(newIds)};
}

} // namespace diorama
