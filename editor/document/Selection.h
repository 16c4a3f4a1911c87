#pragma once

#include "model/core/Symbol.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

namespace diorama {

/// An immutable set of node ids, in selection order. Copies share the data.
class Selection {
public:
    Selection() = default;
    /// Duplicate ids are ignored.
    explicit Selection(NodeIds ids);

    [[nodiscard]] const NodeIds& ids() const;
    [[nodiscard]] bool empty() const { return ids().empty(); }
    [[nodiscard]] std::size_t size() const { return ids().size(); }
    [[nodiscard]] bool contains(std::string_view id) const
    {
        return m_data && m_data->index[m_data->findSlot(id, StringHash{}(id))].position != 0;
    }

    /// The selected nodes that exist in `scene`.
    [[nodiscard]] std::vector<const Node*> nodes(const Scene& scene) const;
    [[nodiscard]] Selection withAdded(const NodeIds& addedIds) const;
    [[nodiscard]] Selection withToggled(const NodeId& id) const;

    /// The selected parts of the active node, such as the points of a path. The tool that selects them names them.
    [[nodiscard]] const std::vector<std::string>& parts() const { return m_parts; }
    [[nodiscard]] Selection withParts(std::vector<std::string> parts) const
    {
        Selection selection = *this;
        selection.m_parts = std::move(parts);
        return selection;
    }

    bool operator==(const Selection& other) const
    {
        return (m_data == other.m_data || ids() == other.ids()) && m_parts == other.m_parts;
    }

private:
    struct Data {
        struct Entry {
            std::uint32_t hash;
            std::uint32_t position; ///< in `ids`, from 1; 0 for an empty entry
        };

        /// The slot of `index` that contains `id`, or the empty slot where it would be inserted.
        [[nodiscard]] std::size_t findSlot(std::string_view id, std::size_t hash) const;

        NodeIds ids;
        std::vector<Entry> index; ///< open addressing; a node-based set makes Select All several times slower
    };
    std::shared_ptr<const Data> m_data;
    std::vector<std::string> m_parts;
};

} // namespace diorama
