// A step has a line for each node, with tabs between its parts:
//   -id                    removes the node and its descendants
//   +id parent after rest  inserts or moves the node after the sibling `after`
//   =id rest               updates the node without moving it
//   !keys                  the top-level keys of the file, as JSON
//   ~id slot start count elements   replaces a range of one of the node's typed arrays; `;` separates the elements
// In `membersText`, JsonWriter::arrayPlaceholder stands for the node's next array.
#include "editor/workspace/JournalFile.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Traversal.h"
#include "serialization/json/Json.h"
#include <charconv>
#include <format>
#include <list>

namespace diorama {

namespace {
class StepReplayer {
public:
    explicit StepReplayer(NodeTable& table) : m_table{table}
    {
        for (NodeRow& row : table.rows) {
            Entry& entry = m_entries[row.id];
            const bool isRoot = &row == &table.rows.front();
            entry.row = std::move(row);
            if (isRoot)
                m_root = &entry;
            else
                link(entry, getSiblingList(entry).end());
        }
    }

    void apply(std::string_view step)
    {
        std::vector<std::vector<std::string>> lines;
        for (const auto line : std::views::split(step, '\n')) {
            if (line.empty()) continue;
            std::vector<std::string>& parts = lines.emplace_back(1, std::string(1, line.front()));
            for (const auto part : std::views::split(line | std::views::drop(1), '\t'))
                parts.emplace_back(part.begin(), part.end());
            parts.resize(6);
        }
        // Unlinks moved nodes first, so that they are not erased with their former subtree.
        for (const auto& parts : lines)
            if (const auto found = m_entries.find(parts[1]); parts[0] == "+" && found != m_entries.end())
                unlink(found->second);
        for (const auto& parts : lines) {
            if (parts[0] == "-") erase(parts[1]);
            if (parts[0] == "=") requireEntry(parts[1]).row.membersText = parts[2];
            if (parts[0] == "+") insertRow({parts[1], parts[2], parts[4]}, parts[3]);
            if (parts[0] == "~") replaceArrayRange(parts);
            if (parts[0] != "!") continue;
            const Value keys = parseValue(parts[1]).value();
            if (keys.getIf<ValueMap>()) m_table.keys = keys.as<ValueMap>();
        }
    }

    void finish()
    {
        m_table.rows = {std::move(m_root->row)};
        for (const auto& [anchor, entries] : m_lists)
            for (Entry* entry : entries)
                m_table.rows.push_back(std::move(entry->row));
        for (NodeRow& row : m_table.rows)
            if (row.membersText.contains(JsonWriter::arrayPlaceholder)) substituteArrays(row);
    }

private:
    struct Entry {
        NodeRow row;
        std::optional<std::list<Entry*>::iterator> position;
    };

    void replaceArrayRange(const std::vector<std::string>& parts)
    {
        const auto parseNumber = [](const std::string& text, std::size_t maxValue) {
            std::size_t number = SIZE_MAX;
            std::from_chars(text.data(), text.data() + text.size(), number);
            if (number > maxValue) throw Error{TranslatableString::tr("expected a number")};
            return number;
        };
        auto& arrays = m_arrays[parts[1]];
        const std::size_t slot = parseNumber(parts[2], arrays.size());
        std::vector<std::string>& elements = slot < arrays.size() ? arrays[slot] : arrays.emplace_back();
        const std::size_t start = parseNumber(parts[3], elements.size());
        const auto first = elements.begin() + static_cast<std::ptrdiff_t>(start);
        const auto position =
            elements.erase(first, first + static_cast<std::ptrdiff_t>(parseNumber(parts[4], elements.size() - start)));
        elements.insert_range(position, std::views::split(parts[5], ';') | std::ranges::to<std::vector<std::string>>());
    }

    void substituteArrays(NodeRow& row)
    {
        const auto& arrays = m_arrays[row.id];
        std::string text;
        for (std::size_t slot = 0; const char character : row.membersText) {
            if (character != JsonWriter::arrayPlaceholder)
                text += character;
            else if (slot < arrays.size())
                text += '[' + join(arrays[slot++], ",") + ']';
            else
                throw Error{TranslatableString::tr("expected a list")};
        }
        row.membersText = std::move(text);
    }

    std::list<Entry*>& getSiblingList(const Entry& entry) { return m_lists[NodeId{getInstanceId(entry.row.parent)}]; }
    void link(Entry& entry, std::list<Entry*>::iterator before)
    {
        entry.position = getSiblingList(entry).insert(before, &entry);
    }

    void unlink(Entry& entry)
    {
        if (entry.position) getSiblingList(entry).erase(*std::exchange(entry.position, std::nullopt));
    }

    Entry& requireEntry(const NodeId& id)
    {
        const auto found = m_entries.find(id);
        if (found == m_entries.end()) throw Error{TranslatableString::tr("there is no node \"%1\"").arg(id)};
        return found->second;
    }

    void erase(const NodeId& id)
    {
        const auto found = m_entries.find(id);
        if (found == m_entries.end() || &found->second == m_root) return;
        unlink(found->second);
        m_entries.erase(found);
        while (!m_lists[id].empty())
            erase(NodeId{m_lists[id].back()->row.id});
    }

    void insertRow(NodeRow row, const NodeId& previousId)
    {
        Entry& entry = m_entries[row.id];
        unlink(entry);
        entry.row = std::move(row);
        const Entry* previousSibling = previousId.empty() ? nullptr : &requireEntry(previousId);
        if (&entry == m_root ||
            (previousSibling && (!previousSibling->position || previousSibling->row.parent != entry.row.parent)))
            throw Error{TranslatableString::tr("a node would be unreachable from the root")};
        link(entry, previousSibling ? std::next(*previousSibling->position) : getSiblingList(entry).begin());
    }

    NodeTable& m_table;
    std::unordered_map<NodeId, Entry> m_entries;
    std::unordered_map<NodeId, std::list<Entry*>> m_lists; ///< by the parent, or by the instance that it belongs to
    Entry* m_root = nullptr;
    std::unordered_map<NodeId, std::vector<std::vector<std::string>>> m_arrays; ///< the JSON text of each element
};

/// Appends to `step` the lines that turn the arrays `journaled` of the node `id` into `current`.
void appendArrayEdits(std::string& step, const NodeId& id, std::span<const TypedArray> current,
                      std::vector<TypedArray>& journaled)
{
    journaled.resize(std::max(journaled.size(), current.size()));
    for (std::size_t slot = 0; slot < current.size(); ++slot) {
        for (const TypedArray::RangeEdit& edit : current[slot].findEditsSince(journaled[slot])) {
            JsonWriter elements;
            for (std::size_t index = 0; index < edit.insertCount; ++index)
                elements.append(index == 0 ? "" : ";")
                    .append(JsonWriter{}.floats(current[slot][edit.start + index]).text());
            step += std::format("~{}\t{}\t{}\t{}\t{}\n", id, slot, edit.start, edit.removeCount, elements.text());
        }
        journaled[slot] = current[slot];
    }
}
} // namespace

std::string TouchedNodes::serializeStep(const Scene& scene, const Path& base, JournaledArrays& arrays) const
{
    std::string step;
    for (const NodeId& id : removed)
        step.append("-").append(id).append("\n");

    // A moved node may have been added as part of a subtree, in which case its descendants are not recorded yet.
    std::vector<const Node*> subtreeRoots = scene.findAll(added);
    std::vector<const Node*> positionedNodes = scene.findAll(moved);
    for (std::size_t i = 0; i < positionedNodes.size(); ++i)
        if (!positionedNodes[i]) step.append("-").append(moved[i]).append("\n");
    if (!added.empty()) subtreeRoots.insert(subtreeRoots.end(), positionedNodes.begin(), positionedNodes.end());
    std::erase(subtreeRoots, nullptr);
    std::erase(positionedNodes, nullptr);
    if (added.empty())
        sortInTreeOrder(positionedNodes);
    else
        positionedNodes.clear();
    for (const Node* subtreeRoot : getSubtreeRoots(std::move(subtreeRoots)))
        walk(*subtreeRoot, [&](const Node& node) {
            if (!node.isInherited()) positionedNodes.push_back(&node);
        });

    JsonWriter scratch{base};
    std::vector<TypedArray> nodeArrays;
    scratch.extractArraysTo(&nodeArrays);
    const auto createRow = [&](const Node& node) {
        nodeArrays.clear();
        NodeRow row = NodeRow::createFromNode(node, scratch);
        if (!nodeArrays.empty()) appendArrayEdits(step, node.id(), nodeArrays, arrays[node.id()]);
        return row;
    };
    for (const Node* node : positionedNodes) {
        std::size_t index = node->index();
        while (index > 0 && node->parent()->child(index - 1).isInherited())
            --index;
        const NodeRow row = createRow(*node);
        step.append("+").append(row.id).append("\t").append(row.parent).append("\t");
        step.append(index > 0 ? node->parent()->child(index - 1).id() : NodeId{})
            .append("\t")
            .append(row.membersText)
            .append("\n");
    }
    std::vector<const Node*> changedNodes = scene.findAll(changed);
    std::ranges::sort(changedNodes);
    changedNodes.erase(std::ranges::unique(changedNodes).begin(), changedNodes.end());
    for (const Node* node : changedNodes) {
        if (!node) continue;
        const NodeRow row = createRow(*node);
        step.append("=").append(row.id).append("\t").append(row.membersText).append("\n");
    }
    if (keys) step.append("!").append(toJsonText(scene.unknownKeys())).append("\n");
    return step;
}

void replaySteps(NodeTable& table, std::span<const std::string_view> steps)
{
    if (table.rows.empty()) throw Error{TranslatableString::tr("expected a list with at least the root node")};
    StepReplayer replayer{table};
    for (const std::string_view step : steps)
        replayer.apply(step);
    replayer.finish();
}

} // namespace diorama
