#include "serialization/merge/NodeTable.h"

#include "model/core/Limits.h"
#include "model/core/Parallel.h"
#include "model/prefab/RenamedIds.h"
#include "model/scene/PrefabLink.h"
#include "model/values/StructValues.h"
#include "serialization/scene/NodeReader.h"
#include "serialization/scene/NodeWriter.h"
#include "serialization/scene/SceneReader.h"
#include "serialization/scene/SceneWriter.h"

namespace diorama {

namespace {
/// Calls `change` with the node's members, and with those of each of its overrides.
void forEachComponentOwner(ValueMap& members, void (*change)(ValueMap&, bool isOverride))
{
    change(members, false);
    if (!findKey(members, "prefab")) return;
    for (auto& [key, targets] : members) {
        if (key != "overrides" || !targets.getIf<ValueMap>()) continue;
        for (auto& [target, overrides] : *targets.getIf<ValueMap>())
            if (auto* map = overrides.getIf<ValueMap>()) change(*map, true);
    }
}

void convertListsToMaps(ValueMap& owner, bool isOverride)
{
    for (auto& [key, value] : owner) {
        if (key != "components" && (!isOverride || key != "removedComponents")) continue;
        ValueMap byId;
        for (Value& item : *value.getIf<ValueList>()) {
            const auto* component = item.getIf<ValueMap>();
            const Value& id = !component ? item : *findKey(*component, findKey(*component, "id") ? "id" : "type");
            byId.emplace_back(id.as<std::string>(), component ? item : Value{true});
        }
        value = std::move(byId);
    }
}

void convertMapsToLists(ValueMap& owner, bool isOverride)
{
    for (auto& [key, value] : owner) {
        if (!value.getIf<ValueMap>() || (key != "components" && (!isOverride || key != "removedComponents"))) continue;
        ValueList list;
        for (auto& [id, item] : *value.getIf<ValueMap>())
            list.push_back(key == "components" ? std::move(item) : Value{id});
        value = std::move(list);
    }
}

class RowWriter {
public:
    explicit RowWriter(const NodeTable& table) : m_root{table.rows.front()}
    {
        for (const NodeRow& row : table.rows | std::views::drop(1)) {
            std::vector<const NodeRow*>& siblings = m_children[row.parent];
            if (siblings.empty() && getTargetId(row.parent) != rootTarget)
                m_inheritedParents[getInstanceId(row.parent)].insert(row.parent);
            siblings.push_back(&row);
        }
        write(m_root, 0);
    }

    [[nodiscard]] std::size_t count() const { return m_count; }
    [[nodiscard]] std::string_view text() const { return m_text; }

private:
    void write(const NodeRow& row, std::size_t depth)
    {
        if (depth > limits::treeDepth)
            throw Error{
                TranslatableString::tr("the tree is deeper than the limit of %1 levels").arg(limits::treeDepth)};
        m_text.append(m_count++ == 0 ? "" : ",\n").append(R"({"id":")").append(row.id).append("\"");
        if (!row.parent.empty()) m_text.append(R"(,"parent":")").append(row.parent).append("\"");
        m_text += row.membersText;
        writeChildren(&row == &m_root ? std::string_view{} : row.id, depth);
        if (const auto inheritedParents = m_inheritedParents.find(row.id);
            inheritedParents != m_inheritedParents.end() && row.isInstance()) {
            for (const std::string_view inheritedParent : inheritedParents->second)
                writeChildren(inheritedParent, depth + 1);
        }
    }

    void writeChildren(std::string_view parent, std::size_t depth)
    {
        if (const auto found = m_children.find(parent); found != m_children.end()) {
            for (const NodeRow* child : found->second)
                write(*child, depth + 1);
        }
    }

    const NodeRow& m_root;
    std::unordered_map<std::string_view, std::vector<const NodeRow*>> m_children;
    std::unordered_map<std::string_view, std::set<std::string_view>>
        m_inheritedParents; ///< inherited parents, by instance
    std::string m_text;
    std::size_t m_count = 0;
};
} // namespace

NodeRow NodeRow::createFromNode(const Node& node, JsonWriter& scratch)
{
    scratch.clear();
    writeNode(scratch, node, {});
    const bool hasExplicitParent = node.parent() && node.parent()->parent();
    return {node.id(), hasExplicitParent ? node.parent()->id() : NodeId{},
            scratch.text().substr(std::string_view{R"({"id":"")"}.size() + node.id().size())};
}

ValueMap NodeRow::members() const
{
    // Each member is a separate value, so the depth limit applies per member.
    const std::string text = '{' + membersText.substr(membersText.starts_with(',') ? 1 : 0);
    JsonDocument document{text, {}};
    ValueMap result;
    for (const Json member : document.parse().members())
        result.emplace_back(member.key(), member.toValue(limits::valueDepth + 4));
    forEachComponentOwner(result, convertListsToMaps);
    return result;
}

void NodeRow::setMembers(ValueMap members, const ComponentTypes& builtins)
{
    forEachComponentOwner(members, convertMapsToLists);
    putKey(members, "id", id);
    const std::string text = toJsonText(members);
    JsonDocument document{text, {}};

    NodeReader reader{builtins, {}};
    reader.keepKeyOrder();
    JsonWriter scratch;
    membersText = createFromNode(*reader.readNode(document.parse()).node, scratch).membersText;
}

NodeTable NodeTable::createFromScene(const Scene& scene, const Path& base)
{
    constexpr std::size_t rowsPerChunk = 4096;
    const std::vector<const Node*> nodes = listSavedNodes(scene);
    NodeTable table{std::vector<NodeRow>(nodes.size()), scene.unknownKeys()};
    runParallelFor((nodes.size() + rowsPerChunk - 1) / rowsPerChunk, [&](std::size_t chunk) {
        JsonWriter scratch{base};
        for (std::size_t i = chunk * rowsPerChunk; i < std::min(nodes.size(), (chunk + 1) * rowsPerChunk); ++i)
            table.rows[i] = NodeRow::createFromNode(*nodes[i], scratch);
    });
    return table;
}

Result<NodeTable> NodeTable::parse(std::string_view text, const Path& file,
                                   std::shared_ptr<const ComponentTypes> builtins)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return NodeTable{};
    return catchError([&] {
        return createFromScene(*parseScene(text, file, {.types = std::move(builtins), .verbatim = true}).value(), {});
    });
}

Result<std::string> NodeTable::text() const
{
    return catchError([this] {
        if (rows.empty()) throw Error{TranslatableString::tr("expected a list with at least the root node")};
        const RowWriter lines{*this};
        if (lines.count() != rows.size())
            throw Error{TranslatableString::tr("a node would be unreachable from the root")};
        return formatSceneFile(keys, std::array{lines.text()});
    });
}

std::unordered_map<std::string_view, IdList> groupChildrenByParent(const NodeTable& table)
{
    std::unordered_map<std::string_view, IdList> children;
    for (const NodeRow& row : table.rows | std::views::drop(1))
        children[row.parent].push_back(row.id);
    return children;
}

std::shared_ptr<const ComponentTypes>
getUnshadowedBuiltins(const std::vector<std::shared_ptr<const ComponentTypes>>& projectTypes)
{
    const auto builtins = std::make_shared<ComponentTypes>();
    for (const auto& types : projectTypes)
        builtins->removeShadowedTypes(*types);
    return builtins;
}

bool isCollection(const MemberPath& path)
{
    if (path.empty() || path.front() != "overrides")
        return path == MemberPath{"components"} || path == MemberPath{std::string{renamedIdsKey}};
    return path.size() <= 2 ||
           (path.size() == 3 && (path.back() == "components" || path.back() == "removedComponents"));
}

bool isInsideComponent(const MemberPath& path, std::size_t depth)
{
    const std::size_t componentsIndex = path.front() == "overrides" ? 2 : 0;
    return depth > componentsIndex + 1 && path[componentsIndex] == "components";
}

void setMemberAt(ValueMap& members, const MemberPath& path, const std::optional<Value>& value, std::size_t depth)
{
    const std::string& key = path[depth];
    auto found = std::ranges::find(members, key, &ValueMap::value_type::first);
    if (depth + 1 == path.size()) {
        if (found == members.end()) {
            if (value) members.emplace_back(key, *value);
        } else if (value) {
            found->second = *value;
        } else {
            members.erase(found);
        }
        return;
    }
    if (found == members.end() && isCollection({path.begin(), path.begin() + static_cast<std::ptrdiff_t>(depth) + 1}))
        found = members.emplace(found, key, ValueMap{});
    if (found == members.end() && value && !key.starts_with('@') && !path[depth + 1].starts_with('@') &&
        isInsideComponent(path, depth))
        found = members.emplace(found, key, ValueMap{}); // a struct that was omitted because it had its defaults
    if (found == members.end()) return;
    if (auto* map = found->second.getIf<ValueMap>()) return setMemberAt(*map, path, value, depth + 1);
    auto* list = found->second.getIf<ValueList>();
    if (!list || !path[depth + 1].starts_with('@')) return;
    ValueMap elements;
    for (Value& element : *list)
        elements.emplace_back(getElementKey(element), Value{}).second = std::move(element);
    setMemberAt(elements, path, value, depth + 1);
    list->assign_range(elements | std::views::values | std::views::as_rvalue);
}

std::string formatPropertyPath(const MemberPath& path)
{
    MemberPath segments = path;
    const std::size_t list = !path.empty() && path.front() == "overrides" ? 2 : 0;
    if (path.size() > list + 1 && path[list] == "components")
        segments.erase(segments.begin() + static_cast<std::ptrdiff_t>(list));
    return join(segments, ".");
}

bool isSame(const Value* a, const Value* b, bool ordered)
{
    if (!a || !b) return a == b;
    const auto* first = a->getIf<ValueMap>();
    const auto* second = b->getIf<ValueMap>();
    if (!first || !second) return *a == *b;
    if (first->size() != second->size()) return false;
    for (std::size_t i = 0; i < first->size(); ++i) {
        const auto& [key, value] = (*first)[i];
        const bool isAtSameIndex = (*second)[i].first == key;
        if ((ordered && !isAtSameIndex) ||
            !isSame(&value, isAtSameIndex ? &(*second)[i].second : findKey(*second, key), key == "components"))
            return false;
    }
    return true;
}

} // namespace diorama
