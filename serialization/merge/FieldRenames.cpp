#include "serialization/merge/FieldRenames.h"

#include "model/scene/PropertyPath.h"

namespace diorama {
namespace {

ValueMap* findMemberMap(ValueMap& owner, std::string_view key)
{
    const auto found = std::ranges::find(owner, key, &ValueMap::value_type::first);
    return found == owner.end() ? nullptr : found->second.getIf<ValueMap>();
}

/// A key is not renamed if its new name is in use; `check` reports it.
void renameMapKeys(ValueMap& map, const std::function<std::string(const std::string&)>& getNewKey)
{
    for (std::string& key : std::views::keys(map))
        if (std::string newKey = getNewKey(key); !findKey(map, newKey)) key = std::move(newKey);
}

void collectFormerKeys(const ValueType& type, std::set<std::string>& keys)
{
    if (type.element) collectFormerKeys(*type.element, keys);
    if (!type.fields) return;
    for (const StructField& field : *type.fields) {
        keys.insert_range(field.formerKeys);
        collectFormerKeys(field.type, keys);
    }
}

void renameMembers(const ValueType& type, Value& value)
{
    if (auto* list = value.getIf<ValueList>(); list && type.element) {
        for (Value& element : *list)
            renameMembers(*type.element, element);
    } else if (auto* map = value.getIf<ValueMap>()) {
        renameMapKeys(*map,
                      [&](const std::string& key) { return type.findField(key) ? type.findField(key)->key : key; });
        for (auto& [key, member] : *map)
            if (const StructField* field = type.findField(key)) renameMembers(field->type, member);
    }
}

} // namespace

FieldRenames::FieldRenames(const MergeContext& context)
    : m_projectTypes{context.projectTypes}, m_builtins{getUnshadowedBuiltins(context.projectTypes)}
{
    for (const auto& types : context.projectTypes) {
        for (const ComponentType* type : types->all())
            for (const std::string& former : type->formerNames)
                if (!types->find(former)) m_typeNames.emplace(former, type->name.str());
    }
    for (const auto& types : context.projectTypes) {
        for (const ComponentType* type : types->all())
            for (const Property& property : type->properties) {
                collectFormerKeys(property.type, m_formerStructKeys);
                for (const std::string& former : property.formerKeys)
                    if (!findProperty(type->properties, former))
                        m_fieldNames.emplace(std::pair{getTypeName(type->name.str()), former}, property.key);
            }
    }
}

bool FieldRenames::mayAffect(const NodeRow& row) const
{
    const auto isMentioned = [&](const std::string& name) { return row.membersText.contains(name); };
    return std::ranges::any_of(std::views::keys(m_typeNames), isMentioned) ||
           std::ranges::any_of(m_formerStructKeys, isMentioned) ||
           std::ranges::any_of(m_fieldNames | std::views::keys | std::views::values, isMentioned);
}

std::string FieldRenames::getTypeName(const std::string& name) const
{
    const auto found = m_typeNames.find(name);
    return found == m_typeNames.end() ? name : found->second;
}

std::string FieldRenames::getFieldName(const std::string& typeName, const std::string& key) const
{
    const auto found = m_fieldNames.find({getTypeName(typeName), key});
    return found == m_fieldNames.end() ? key : found->second;
}

void FieldRenames::renameStructFields(const std::string& typeName, std::string& path, Value& value) const
{
    for (const auto& types : m_projectTypes) {
        const ComponentType* type = types->find(getTypeName(typeName));
        if (!type || !findProperty(type->properties, path.substr(0, path.find('.')))) continue;
        path = applyPropertyRename(type->properties, path);
        if (const ValueType* valueType = findPathType(type->properties, path)) renameMembers(*valueType, value);
    }
}

void FieldRenames::rewriteComponents(ValueMap& owner) const
{
    ValueMap* components = findMemberMap(owner, "components");
    if (!components) return;
    for (auto& [id, component] : *components) {
        ValueMap& members = *component.getIf<ValueMap>();
        const std::string typeName = getTypeName(findKey(members, "type")->as<std::string>());
        putKey(members, "type", typeName);
        if (id != typeName && isValidId(id)) putKey(members, "id", id); // as the reader keeps the former name
        renameMapKeys(members, [&](const std::string& key) { return getFieldName(typeName, key); });
        for (auto& [key, value] : members)
            renameStructFields(typeName, key, value);
    }
}

void FieldRenames::rewriteOverrides(ValueMap& overrides) const
{
    rewriteComponents(overrides);
    renameMapKeys(overrides, [&](const std::string& path) {
        const std::size_t dot = path.find('.');
        if (dot == std::string::npos) return path;
        const std::string id = path.substr(0, dot);
        const std::size_t fieldEnd = std::min(path.find('.', dot + 1), path.size());
        std::string field = path.substr(dot + 1, fieldEnd - dot - 1);
        const std::array typeNames{id, std::string{guessTypeName(id)}};
        for (const std::string& typeName : typeNames)
            field = getFieldName(typeName, field);
        field += path.substr(fieldEnd);
        for (const std::string& typeName : typeNames)
            renameStructFields(typeName, field,
                               std::ranges::find(overrides, path, &ValueMap::value_type::first)->second);
        return joinPath(id, field);
    });
}

void FieldRenames::rewriteRow(NodeRow& row) const
{
    if (!mayAffect(row)) return;
    ValueMap members = row.members();
    rewriteComponents(members);
    if (ValueMap* targets = row.isInstance() ? findMemberMap(members, "overrides") : nullptr) {
        for (Value& overrides : std::views::values(*targets))
            rewriteOverrides(*overrides.getIf<ValueMap>());
    }
    row.setMembers(std::move(members), *m_builtins);
}

} // namespace diorama
