#include "serialization/merge/MemberMerge.h"

#include "model/scene/PrefabLink.h"
#include "model/scene/PropertyPath.h"
#include "model/values/StructValues.h"
#include "serialization/json/Json.h"
#include "serialization/json/JsonWriter.h"
#include "serialization/merge/SequenceMerge.h"
#include "serialization/merge/TableMerge.h"

namespace diorama {

namespace {
IdList getKeys(const ValueMap& map)
{
    const auto keys = std::views::keys(map);
    return {keys.begin(), keys.end()};
}

/// A copy of a list of structs in which every element has an id; nothing for any other value.
std::optional<ValueList> toElementList(const Value& value)
{
    const auto* list = value.getIf<ValueList>();
    if (!list || !std::ranges::all_of(*list, [](const Value& element) { return element.getIf<ValueMap>(); }))
        return std::nullopt;
    ValueList elements = *list;
    assignIndexIds(elements);
    return elements;
}

bool hasElementIds(const Value* value)
{
    return value && value->getListSize() > 0 && !getElementKey(value->getListElement(0)).empty();
}

/// Whether `other` has changed an override inside a value that `side` has replaced or a component that it has removed.
bool changesOverriddenMember(const ValueMap& base, const ValueMap& side, const ValueMap& other)
{
    const auto changedOnlyIn = [&](const ValueMap& one, const ValueMap& another, const std::string& key) {
        return !isSame(findKey(one, key), findKey(base, key)) && !isSame(findKey(one, key), findKey(another, key));
    };
    const auto removesComponent = [](const ValueMap& map, std::string_view component) {
        const Value* removed = findKey(map, "removedComponents");
        return removed && removed->getIf<ValueMap>() && findKey(removed->as<ValueMap>(), component);
    };
    return std::ranges::any_of(std::views::keys(other), [&](const std::string& key) {
        if (!key.contains('.') || !changedOnlyIn(other, side, key)) return false;
        for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1))
            if (findKey(side, key.substr(0, dot)) && changedOnlyIn(side, other, key.substr(0, dot))) return true;
        const std::string component = key.substr(0, key.find('.'));
        return removesComponent(side, component) && !removesComponent(base, component);
    });
}

/// Whether the `parent` entries of an instance's `overrides` form a cycle.
bool containsCycle(const ValueMap& overrides)
{
    return std::ranges::any_of(overrides, [&](const auto& first) {
        const Value* target = &first.second;
        for (std::size_t depth = 0; depth <= overrides.size(); ++depth) {
            const Value* parent =
                target && target->getIf<ValueMap>() ? findKey(target->as<ValueMap>(), "parent") : nullptr;
            if (!parent || !parent->getIf<std::string>()) return false;
            target = findKey(overrides, getTargetId(parent->as<std::string>()));
        }
        return true;
    });
}

class MemberMerger {
public:
    MemberMerger(Conflict prototype, const MergeContext& context, const Value* prefab, std::vector<Conflict>& conflicts)
        : m_conflict{std::move(prototype)}, m_context{context}, m_prefab{prefab}, m_conflicts{conflicts}
    {
    }

    ValueMap mergeMaps(const ValueMap& base, const ValueMap& ours, const ValueMap& theirs)
    {
        ValueMap merged;
        // `merge` returns nullopt for a key that both sides have removed.
        for (const std::string_view key :
             mergeOrder(getKeys(base), getKeys(ours), getKeys(theirs), [](std::string_view) { return true; })) {
            path().emplace_back(key);
            if (std::optional<Value> value = merge(findKey(base, key), findKey(ours, key), findKey(theirs, key)))
                merged.emplace_back(key, std::move(*value));
            path().pop_back();
        }
        return merged;
    }

private:
    MemberPath& path() { return m_conflict.path; }
    static std::optional<Value> toOptional(const Value* value) { return value ? std::optional{*value} : std::nullopt; }

    std::optional<Value> merge(const Value* base, const Value* ours, const Value* theirs)
    {
        const bool ordered = path().back() == "components";
        if (isSame(ours, theirs, ordered) || isSame(base, theirs, ordered)) return toOptional(ours);
        if (isSame(base, ours, ordered)) return toOptional(theirs);

        const std::optional<Value> defaultValue = !base && ours && theirs ? findOmittedValue() : std::nullopt;
        const Value* storedBase = std::exchange(base, defaultValue ? &*defaultValue : base);
        static const ValueMap emptyMap;
        const auto getMap = [&](const Value* value) {
            return value ? value->getIf<ValueMap>() : (isCollection(path()) ? &emptyMap : nullptr);
        };
        if (const std::array maps{getMap(base), getMap(ours), getMap(theirs)};
            maps[0] && maps[1] && maps[2] && canCombine(*maps[0], *maps[1], *maps[2])) {
            const auto count = std::ssize(m_conflicts);
            std::optional<ValueMap> merged = mergeMapsWithTables(*maps[0], *maps[1], *maps[2]);
            if (merged && (path() != MemberPath{"overrides"} || !containsCycle(*merged)))
                return merged->empty() && isCollection(path()) ? std::nullopt
                                                               : std::optional<Value>{std::move(*merged)};
            m_conflicts.erase(m_conflicts.begin() + count, m_conflicts.end());
        }
        if (base && ours && theirs && (hasElementIds(ours) || hasElementIds(theirs)))
            if (std::optional<Value> list = mergeElements(*base, *ours, *theirs)) return list;
        if (path().size() == 3 && path().front() == "overrides" && path().back() == "children" && ours && theirs &&
            !(base && base->isNull()))
            if (std::optional<Value> order = mergeChildren(base, *ours, *theirs)) return order;

        Conflict& conflict = m_conflicts.emplace_back(m_conflict);
        std::tie(conflict.base, conflict.ours, conflict.theirs) =
            std::tuple{toOptional(storedBase), toOptional(ours), toOptional(theirs)};
        return toOptional(ours);
    }

    /// The declared default of the struct or list of structs at the current path, as a file would store it.
    std::optional<Value> findOmittedValue()
    {
        if (!m_componentType || !isInsideComponent(path(), path().size() - 1)) return std::nullopt;
        const auto keys = std::span{path()}.subspan(path().front() == "overrides" ? 4 : 2);
        const ValueType* owner =
            findPathType(m_componentType->properties, join(MemberPath{keys.begin(), keys.end() - 1}, "."));
        const Property* property = keys.size() == 1 ? findProperty(m_componentType->properties, keys.back()) : nullptr;
        const StructField* field = owner ? owner->findField(keys.back()) : nullptr;
        if (!property && !field) return std::nullopt;
        const ValueType& type = property ? property->type : field->type;
        Value value = property ? property->defaultValue : field->defaultValue;
        if (!type.containsKind(ValueKind::Struct)) return std::nullopt;
        removeDefaultFields(type, value);
        return parseValue(toJsonText(value)).value();
    }

    [[nodiscard]] const ComponentTypes& getTypes() const
    {
        static const ComponentTypes builtins;
        return m_context.projectTypes.empty() ? builtins : *m_context.projectTypes.back();
    }

    /// Returns nothing if the rows of a table conflict.
    std::optional<ValueMap> mergeMapsWithTables(const ValueMap& base, const ValueMap& ours, const ValueMap& theirs)
    {
        const bool areOverrides = path().size() == 2 && path().front() == "overrides";
        const bool isComponent = path().size() > 1 && path().end()[-2] == "components";
        const Value* typeName =
            isComponent && !isInsideComponent(path(), path().size() - 1) ? findKey(ours, "type") : nullptr;
        if (typeName) m_componentType = getTypes().find(typeName->as<std::string>());
        if ((!areOverrides && (!typeName || !m_componentType)) || (!containsTable(ours) && !containsTable(theirs)))
            return mergeMaps(base, ours, theirs);
        std::array maps{base, ours, theirs};
        const Node* prefabNode = areOverrides && m_prefab && m_context.findPrefabNode
                                     ? m_context.findPrefabNode(m_prefab->as<std::string>(), path().back())
                                     : nullptr;
        if (!(areOverrides ? mergeOverrideTables(maps, prefabNode, getTypes())
                           : mergeComponentTables(maps, *m_componentType)))
            return std::nullopt;
        return mergeMaps(maps[0], maps[1], maps[2]);
    }

    /// Merges lists of structs by element id. Returns nothing if the orders conflict, or the elements cannot be
    /// matched.
    std::optional<Value> mergeElements(const Value& base, const Value& ours, const Value& theirs)
    {
        const std::array lists{toElementList(base), toElementList(ours), toElementList(theirs)};
        if (!lists[0] || !lists[1] || !lists[2]) return std::nullopt;
        // Indices stand in for missing ids only while the length is unchanged.
        for (const Value* side : {&ours, &theirs})
            if (side->getListSize() > 0 && !hasElementIds(side) && side->getListSize() != base.getListSize())
                return std::nullopt;
        std::array<std::map<std::string, const Value*, std::less<>>, 3> elements;
        std::array<IdList, 3> keys;
        for (std::size_t side = 0; side < lists.size(); ++side)
            for (const Value& element : *lists[side])
                keys[side].push_back(elements[side].emplace(getElementKey(element), &element).first->first);

        const auto find = [&](std::size_t side, std::string_view key) {
            const auto found = elements[side].find(key);
            return found == elements[side].end() ? nullptr : found->second;
        };
        const auto isKept = [&](std::string_view key) { return !find(0, key) || (find(1, key) && find(2, key)); };
        std::vector<OrderConflict> orderConflicts;
        std::ignore = mergeOrder(keys[0], keys[1], keys[2], isKept, &orderConflicts);
        if (!orderConflicts.empty()) return std::nullopt;
        ValueList merged;
        for (const std::string_view key :
             mergeOrder(keys[0], keys[1], keys[2], [](std::string_view) { return true; })) {
            path().emplace_back(key);
            if (std::optional<Value> element = merge(find(0, key), find(1, key), find(2, key)))
                merged.push_back(std::move(*element));
            path().pop_back();
        }
        return merged;
    }

    /// False for components of different types, and for an inherited node that one side removed and the other changed.
    bool canCombine(const ValueMap& base, const ValueMap& ours, const ValueMap& theirs)
    {

        if (path().size() > 1 && path().end()[-2] == "components")
            return isSame(findKey(ours, "type"), findKey(theirs, "type"));
        const bool isTarget = path().size() == 2 && path().front() == "overrides";
        if (isTarget && (changesOverriddenMember(base, ours, theirs) || changesOverriddenMember(base, theirs, ours)))
            return false;
        return !isTarget || findKey(base, "removed") || isSame(findKey(ours, "removed"), findKey(theirs, "removed"));
    }

    static std::optional<Value> mergeChildren(const Value* base, const Value& ours, const Value& theirs)
    {
        const auto listIds = [](const Value* value) {
            IdList ids;
            for (const Value& id : value ? std::span{value->as<ValueList>()} : std::span<const Value>{})
                ids.push_back(id.as<std::string>());
            return ids;
        };
        const std::array lists{listIds(base), listIds(&ours), listIds(&theirs)};
        std::vector<OrderConflict> orderConflicts;
        const auto isIncluded = [&](std::string_view id) {
            return std::ranges::count(lists[1], id) + std::ranges::count(lists[2], id) >
                   std::ranges::count(lists[0], id);
        };
        ValueList merged;
        for (const std::string_view id : mergeOrder(lists[0], lists[1], lists[2], isIncluded, &orderConflicts))
            merged.emplace_back(std::string{id});
        return base && orderConflicts.empty() ? std::optional<Value>{merged} : std::nullopt;
    }

    Conflict m_conflict;
    const MergeContext& m_context;
    const Value* m_prefab;                          ///< the source of an instance, else null
    const ComponentType* m_componentType = nullptr; ///< of the component that is being merged; null if it is undeclared
    std::vector<Conflict>& m_conflicts;
};
} // namespace

ValueMap mergeMembers(const ValueMap& base, const ValueMap& ours, const ValueMap& theirs, const Conflict& prototype,
                      const MergeContext& context, std::vector<Conflict>& conflicts)
{
    return MemberMerger{prototype, context, findKey(ours, "prefab"), conflicts}.mergeMaps(base, ours, theirs);
}

} // namespace diorama
