#include "serialization/merge/Conflict.h"

#include "model/queries/SceneValidation.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/PropertyPath.h"
#include "serialization/json/Json.h"

namespace diorama {

namespace {
constexpr std::array<std::string_view, 5> conflictKinds{"value", "removal", "parent", "order", "file"};

/// Applies resolutions to a table. A conflict on a node that has since been removed counts as resolved.
class ConflictResolver {
public:
    ConflictResolver(NodeTable& table, const ComponentTypes& builtins) : m_table{table}, m_builtins{builtins}
    {
        for (NodeRow& row : table.rows)
            m_rows.emplace(row.id, &row);
    }

    void resolve(const Conflict& conflict, const std::optional<Value>& chosen, MergeSide side)
    {
        using enum Conflict::Kind;
        NodeRow* row = find(conflict.node);
        if (conflict.kind == Removal && !chosen) {
            m_removed.insert(conflict.node);
            for (const auto& [id, placement] : conflict.relocatedNodes)
                if (NodeRow* relocatedRow = find(id)) restorePlacement(*relocatedRow, placement.as<ValueMap>());
        }
        if (side == MergeSide::Ours || !row) return;
        if (conflict.kind == File) setMemberAt(m_table.keys, conflict.path, chosen);
        if (conflict.kind == Order) m_orders.emplace_back(conflict.node, chosen ? chosen->as<std::string>() : NodeId{});
        if (conflict.kind == Value) {
            ValueMap members = conflict.path.empty() ? chosen->as<ValueMap>() : row->members();
            if (!conflict.path.empty()) setMemberAt(members, conflict.path, chosen);
            row->setMembers(std::move(members), m_builtins);
        }
        if (conflict.kind != Parent) return;
        for (const auto& [id, previousSibling] : conflict.previousSiblings)
            m_orders.emplace_back(id, previousSibling.as<std::string>());
        for (const auto& [id, parent] : chosen->as<ValueMap>())
            if (NodeRow* moved = find(id)) setParent(*moved, parent.as<std::string>());
    }

    void finish()
    {
        std::vector<NodeRow>& rows = m_table.rows;
        std::unordered_map<std::string_view, IdList> childrenByParent;
        for (NodeRow& row : rows) {
            // Nodes that were added inside an instance become its children if it is no longer an instance.
            if (const NodeRow* anchor = find(getInstanceId(row.parent)); anchor && !anchor->isInstance())
                row.parent = anchor == &rows.front() ? NodeId{} : anchor->id;
            childrenByParent[getInstanceId(row.parent)].push_back(row.id);
        }
        m_removed.erase(rows.front().id);
        for (IdList pending{m_removed.begin(), m_removed.end()}; !pending.empty();) {
            const IdList& children = childrenByParent[pending.back()];
            pending.pop_back();
            for (const std::string_view child : children)
                if (m_removed.emplace(child).second) pending.push_back(child);
        }
        std::erase_if(rows, [this](const NodeRow& row) { return m_removed.contains(row.id); });

        for (const auto& [id, after] : m_orders) {
            const auto row = std::ranges::find(rows, id, &NodeRow::id);
            const auto previousSibling = after.empty() ? rows.begin() : std::ranges::find(rows, after, &NodeRow::id);
            if (row == rows.end() || row == rows.begin() || previousSibling == rows.end()) continue;
            if (previousSibling < row)
                std::rotate(previousSibling + 1, row, row + 1);
            else
                std::rotate(row, row + 1, previousSibling + 1);
        }
    }

private:
    void setParent(NodeRow& row, const NodeId& parent) const
    {
        const NodeRow& root = m_table.rows.front();
        if (&row != &root && find(getInstanceId(parent))) row.parent = parent == root.id ? NodeId{} : parent;
    }

    void restorePlacement(NodeRow& row, const ValueMap& placement) const
    {
        ValueMap members = row.members();
        std::erase_if(members, [](const auto& entry) { return isTransformPath(entry.first); });
        std::ranges::copy_if(placement, std::back_inserter(members),
                             [](const auto& entry) { return isTransformPath(entry.first); });
        row.setMembers(std::move(members), m_builtins);
        setParent(row, findKey(placement, "parent")->as<std::string>());
    }

    NodeRow* find(std::string_view id) const
    {
        const auto found = m_rows.find(id);
        return found == m_rows.end() ? nullptr : found->second;
    }

    NodeTable& m_table;
    const ComponentTypes& m_builtins;
    std::unordered_map<std::string_view, NodeRow*> m_rows;
    std::unordered_set<NodeId> m_removed;
    std::vector<std::pair<NodeId, NodeId>> m_orders;
};
} // namespace

Value Conflict::toValue() const
{
    ValueMap members{{"node", node}, {"kind", std::string{conflictKinds[static_cast<std::size_t>(kind)]}}};
    if (!path.empty())
        members.insert(members.end(),
                       {{"property", formatPropertyPath(path)}, {"path", ValueList(path.begin(), path.end())}});
    for (const auto& [key, side] : {std::pair{"base", &base}, {"ours", &ours}, {"theirs", &theirs}})
        if (*side) members.emplace_back(key, **side);
    if (!previousSiblings.empty()) members.emplace_back("after", previousSiblings);
    if (!relocatedNodes.empty()) members.emplace_back("spared", relocatedNodes);
    return members;
}

Result<Conflict> Conflict::createFromValue(const Value& value)
{
    return catchError([&] {
        const std::string text = toJsonText(value);
        JsonDocument document{text, {}};
        const Json json = document.parse();
        const auto* kind = std::ranges::find(conflictKinds, json["kind"].string());
        if (kind == conflictKinds.end())
            json["kind"].fail(TranslatableString::tr("%1 is not a valid type here").arg(json["kind"].string()));
        Conflict conflict{static_cast<Kind>(kind - conflictKinds.begin()), NodeId{json["node"].string()}};
        for (const Json key : json["path"].items())
            conflict.path.emplace_back(key.string());
        if (conflict.kind == Kind::File && conflict.path.empty())
            json["path"].fail(TranslatableString::tr("expected a list"));
        for (const auto& [key, side] :
             {std::pair{"base", &conflict.base}, {"ours", &conflict.ours}, {"theirs", &conflict.theirs}})
            if (json[key]) *side = json[key].toValue();

        for (const Json previousSibling : json["after"].members())
            conflict.previousSiblings.emplace_back(previousSibling.key(), std::string{previousSibling.string()});
        for (const Json placement : json["spared"].members()) {
            std::ignore = placement["parent"].string();
            conflict.relocatedNodes.emplace_back(placement.key(), placement.toValue());
        }
        const Json theirs = json["theirs"];
        const bool needsMap = conflict.kind == Kind::Parent || (conflict.kind == Kind::Value && conflict.path.empty());
        if (needsMap && theirs.kind() != Json::Kind::Object) theirs.fail(TranslatableString::tr("expected an object"));
        if (conflict.kind == Kind::Order && theirs) std::ignore = theirs.string();
        if (conflict.kind != Kind::Parent) return conflict;
        for (const Json parent : theirs.members())
            std::ignore = parent.string();
        return conflict;
    });
}

std::string Conflict::describeSubject() const
{
    if (kind == Kind::Removal) return TranslatableString::tr("removed and changed").str();
    if (kind == Kind::Parent) return TranslatableString::tr("its parent").str();
    if (kind == Kind::Order) return TranslatableString::tr("its sibling order").str();
    return path.empty() ? TranslatableString::tr("the whole node").str() : formatPropertyPath(path);
}

std::string Conflict::describe(MergeSide side, const std::function<std::string(const NodeId&)>& getName) const
{
    std::optional<Value> value = side == MergeSide::Ours ? ours : theirs;
    if (value && kind != Kind::Value && kind != Kind::File) {
        std::vector<std::string> names;
        value->forEach<std::string>([&](const std::string& id) { names.push_back(getName(id)); });
        if (kind == Kind::Removal) return TranslatableString::tr("changed %1").arg(join(names, ", "));
        return (kind == Kind::Order ? TranslatableString::tr("after %1") : TranslatableString::tr("under %1"))
            .arg(join(names, ", "));
    }
    if (kind == Kind::Removal) return TranslatableString::tr("removed").str();
    if (kind == Kind::Order) return TranslatableString::tr("first").str();
    return value ? toJsonText(*value) : TranslatableString::tr("not set").str();
}

Result<> resolveConflicts(NodeTable& table, std::span<const std::size_t> indices, MergeSide side,
                          const ComponentTypes& builtins)
{
    return catchError([&] {
        const Value* conflictsValue = findKey(table.keys, conflictsKey);
        const ValueList conflicts =
            conflictsValue && conflictsValue->getIf<ValueList>() ? conflictsValue->as<ValueList>() : ValueList{};
        const std::set<std::size_t> selectedIndices{indices.begin(), indices.end()};
        ValueList remaining;
        ConflictResolver resolver{table, builtins};
        for (std::size_t index = 0; index < conflicts.size(); ++index) {
            // The file already contains our side, so choosing it succeeds even for an invalid entry.
            const Result<Conflict> conflict = Conflict::createFromValue(conflicts[index]);
            if (!selectedIndices.contains(index))
                remaining.push_back(conflicts[index]);
            else if (conflict || side == MergeSide::Theirs)
                resolver.resolve(conflict.value(), side == MergeSide::Ours ? conflict->ours : conflict->theirs, side);
        }
        resolver.finish();
        putKey(table.keys, conflictsKey, remaining.empty() ? Value{} : Value{remaining});
    });
}

} // namespace diorama
