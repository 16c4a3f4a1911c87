#include "serialization/merge/Diff.h"

#include "model/scene/ComponentTypes.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PrefabLink.h"
#include "serialization/json/Json.h"
#include "serialization/merge/SequenceMerge.h"

namespace diorama {

namespace {
std::string getRowName(const NodeRow& row)
{
    const ValueMap members = row.membersText.contains("\"name\":") ? row.members() : ValueMap{};
    const Value* name = findKey(members, "name");
    return name ? name->as<std::string>() : std::string{};
}

/// `name` is quoted as JSON, so that it cannot contain line breaks or terminal escape sequences.
std::string formatNodeLabel(const std::string& name, const std::string& id)
{
    return name.empty() ? id : toJsonText(name) + " (" + id + ')';
}

class Differ {
public:
    Differ(const NodeTable& before, const NodeTable& after, const ComponentTypes& builtins)
        : m_before{before}, m_after{after}, m_builtins{builtins}
    {
    }

    std::vector<Difference> run()
    {
        const auto oldChildrenByParent = groupChildrenByParent(m_before.table);
        std::unordered_map<std::string_view, std::pair<std::size_t, std::size_t>> reordered;
        for (const auto& [parent, children] : groupChildrenByParent(m_after.table)) {
            const auto oldChildren = oldChildrenByParent.find(parent);
            if (oldChildren == oldChildrenByParent.end() || oldChildren->second == children) continue;
            const std::vector<bool> isUnmoved = findUnmovedItems(oldChildren->second, children);
            for (std::size_t index = 0; index < children.size(); ++index)
                if (!isUnmoved[index]) reordered[children[index]].second = index;
            for (std::size_t index = 0; index < oldChildren->second.size(); ++index)
                if (const auto found = reordered.find(oldChildren->second[index]); found != reordered.end())
                    found->second.first = index;
        }
        for (const NodeRow& row : m_after.table.rows) {
            const NodeRow* oldRow = m_before.find(row.id);
            if (!oldRow) {
                addHierarchyChange(Difference::Kind::Added, nullptr, &row);
                continue;
            }
            if (oldRow->parent != row.parent) {
                addHierarchyChange(Difference::Kind::Moved, oldRow, &row);
            } else if (const auto indices = reordered.find(row.id); indices != reordered.end()) {
                m_differences.push_back({Difference::Kind::Moved, row.id, getRowName(row), "order",
                                         static_cast<std::int64_t>(indices->second.first),
                                         static_cast<std::int64_t>(indices->second.second)});
            }
            if (oldRow->membersText != row.membersText) compareNode(row, oldRow->members(), row.members());
        }
        if (!m_after.table.rows.empty())
            compareNode(m_after.table.rows.front(), ValueMap{{"file", m_before.table.keys}},
                        ValueMap{{"file", m_after.table.keys}});
        for (const NodeRow& row : m_before.table.rows)
            if (!m_after.find(row.id)) addHierarchyChange(Difference::Kind::Removed, &row, nullptr);
        return std::move(m_differences);
    }

private:
    struct Side {
        explicit Side(const NodeTable& nodeTable) : table{nodeTable}
        {
            rows.reserve(table.rows.size());
            for (const NodeRow& row : table.rows)
                rows.emplace(row.id, &row);
        }

        [[nodiscard]] const NodeRow* find(std::string_view id) const
        {
            const auto found = rows.find(id);
            return found == rows.end() ? nullptr : found->second;
        }

        /// The id and name of the parent of `row`; both empty for the root.
        std::pair<Value, std::string> getParent(const NodeRow& row)
        {
            if (&row == &table.rows.front()) return {};
            const NodeId& parent = row.parent.empty() ? table.rows.front().id : row.parent;
            const auto [name, isNew] = names.try_emplace(parent);
            if (isNew && find(parent)) name->second = getRowName(*find(parent));
            return {parent, name->second};
        }

        const NodeTable& table;
        std::unordered_map<std::string_view, const NodeRow*> rows;
        std::unordered_map<std::string_view, std::string> names;
    };

    void addHierarchyChange(Difference::Kind kind, const NodeRow* oldRow, const NodeRow* newRow)
    {
        const NodeRow& row = newRow ? *newRow : *oldRow;
        Difference& found =
            m_differences.emplace_back(Difference{kind, row.id, getRowName(row), oldRow && newRow ? "parent" : ""});
        if (oldRow) std::tie(found.from, found.fromName) = m_before.getParent(*oldRow);
        if (newRow) std::tie(found.to, found.toName) = m_after.getParent(*newRow);
    }

    void compareNode(const NodeRow& row, const Value& before, const Value& after)
    {
        m_row = &row;
        const Value* name = findKey(after.as<ValueMap>(), "name");
        m_name = name ? name->as<std::string>() : getRowName(row);
        MemberPath path;
        compareMembers(before.as<ValueMap>(), after.as<ValueMap>(), path);
    }

    void compareMembers(const ValueMap& before, const ValueMap& after, MemberPath& path)
    {
        const auto visit = [&](const std::string& key) {
            path.push_back(key);
            compare(findKey(before, key), findKey(after, key), after, path);
            path.pop_back();
        };
        for (const auto& [key, value] : after)
            visit(key);
        for (const auto& [key, value] : before)
            if (!findKey(after, key)) visit(key);
    }

    void compare(const Value* before, const Value* after, const ValueMap& owner, MemberPath& path)
    {
        if (isSame(before, after, path.back() == "components")) return;
        static const Value emptyMap = ValueMap{};
        const Value* fallback = isCollection(path) ? &emptyMap : nullptr;
        const auto* first = before || fallback ? (before ? before : fallback)->getIf<ValueMap>() : nullptr;
        const auto* second = after || fallback ? (after ? after : fallback)->getIf<ValueMap>() : nullptr;
        const std::size_t count = m_differences.size();
        if (first && second) compareMembers(*first, *second, path);
        if (m_differences.size() > count) return;
        m_differences.push_back({Difference::Kind::Changed, m_row->id, m_name, formatPropertyPath(path),
                                 before ? *before : getDefaultValue(owner, path),
                                 after ? *after : getDefaultValue(owner, path)});
    }

    /// Returns null if the default depends on a project or a prefab.
    [[nodiscard]] Value getDefaultValue(const ValueMap& owner, const MemberPath& path) const
    {

        const Value* typeName = findKey(owner, "type");
        const ComponentType* type = path.size() > 1 && typeName && typeName->getIf<std::string>()
                                        ? m_builtins.find(typeName->as<std::string>())
                                        : nullptr;
        const bool isNodeProperty = path.size() == 1 && (!m_row->isInstance() || isTransformPath(path.back()));
        const Property* property =
            type || isNodeProperty ? findProperty(type ? type->properties : nodeProperties(), path.back()) : nullptr;
        return property ? property->defaultValue : Value{};
    }

    Side m_before;
    Side m_after;
    const ComponentTypes& m_builtins;
    const NodeRow* m_row = nullptr;
    std::string m_name;
    std::vector<Difference> m_differences;
};
} // namespace

std::string Difference::formatSubject() const { return formatNodeLabel(name, node); }

std::string Difference::formatSummary() const
{
    const auto formatValue = [](const Value& value) {
        return value.isNull() ? TranslatableString::tr("nothing").str() : toJsonText(value);
    };
    const auto parent = [&](const Value& id, const std::string& parentName) {
        return id.isNull() ? formatValue(id) : formatNodeLabel(parentName, id.as<std::string>());
    };
    if (kind == Kind::Added) return TranslatableString::tr("added under %1").arg(parent(to, toName));
    if (kind == Kind::Removed) return TranslatableString::tr("removed from %1").arg(parent(from, fromName));
    if (kind == Kind::Changed) {
        const std::string quoted = toJsonText(property);
        return quoted.substr(1, quoted.size() - 2) + ": " + formatValue(from) + " → " + formatValue(to);
    }
    if (property == "order")
        return TranslatableString::tr("moved among its siblings, from index %1 to %2")
            .arg(formatValue(from), formatValue(to));
    return TranslatableString::tr("moved from %1 to %2").arg(parent(from, fromName), parent(to, toName));
}

std::string Difference::formatLine() const
{
    return std::string{"+->~"[static_cast<std::size_t>(kind)]} + ' ' + formatSubject() + ' ' + formatSummary();
}

std::string Difference::json() const
{
    constexpr std::array kinds{"added", "removed", "moved", "changed"};
    JsonWriter out;
    out.beginObject()
        .key("change")
        .string(kinds[static_cast<std::size_t>(kind)])
        .key("id")
        .string(node)
        .key("name")
        .string(name);
    if (property.empty())
        out.key("parent").value(kind == Kind::Added ? to : from);
    else
        out.key("property").string(property).key("from").value(from).key("to").value(to);
    return out.endObject().take();
}

std::vector<Difference> diff(const NodeTable& before, const NodeTable& after, const ComponentTypes& builtins)
{
    return Differ{before, after, builtins}.run();
}

} // namespace diorama
