#include "model/values/StructValues.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace diorama {
namespace {

bool isStructList(const ValueType& type) { return type.element && type.element->kind == ValueKind::Struct; }

void setElementId(ValueMap& element, std::string id)
{
    putKey(element, elementIdKey, {});
    element.emplace(element.begin(), elementIdKey, std::move(id));
}

Value copyWithoutIds(Value value)
{
    removeElementIds(value);
    return value;
}

/// Equal values have equal hashes.
std::size_t hashValue(const Value& value)
{
    std::size_t hash = std::hash<double>{}(value.number().value_or(0));
    const auto combine = [&](std::size_t part) { hash = (hash * 1000003) ^ part; };
    for (const float element : value.elements())
        combine(std::hash<float>{}(element));
    if (const auto* text = value.getIf<std::string>()) combine(std::hash<std::string>{}(*text));
    if (const auto* asset = value.getIf<AssetRef>()) combine(std::hash<std::string>{}(asset->str()));
    if (const auto* reference = value.getIf<NodeRef>()) combine(std::hash<std::string>{}(reference->id));
    if (const auto* list = value.getIf<ValueList>()) std::ranges::for_each(*list, combine, hashValue);
    if (const auto* map = value.getIf<ValueMap>()) std::ranges::for_each(std::views::values(*map), combine, hashValue);
    return hash;
}

void assignListElementIds(const ValueType& elementType, ValueList& list, const ValueList& previous,
                          const std::filesystem::path& base)
{
    const auto lacksId = [](const Value& element) {
        return element.getIf<ValueMap>() && getElementKey(element).empty();
    };
    if (std::ranges::none_of(list, lacksId)) return;
    const auto usedKeys = list | std::views::transform(getElementKey) | std::ranges::to<std::unordered_set>();
    std::unordered_map<Value, std::vector<std::string>, decltype(&hashValue)> unusedKeysByContent{previous.size(),
                                                                                                  hashValue};
    for (const Value& element : previous | std::views::reverse)
        if (const std::string key = getElementKey(element); !usedKeys.contains(key))
            unusedKeysByContent[copyWithoutIds(element)].push_back(key);
    for (Value& element : list) {
        if (!lacksId(element)) continue;
        const Result<Value> accepted = elementType.accept(element, base);
        std::vector<std::string>& keys = unusedKeysByContent[accepted ? copyWithoutIds(accepted.value()) : Value{}];
        setElementId(*element.getIf<ValueMap>(), keys.empty() ? generateId() : keys.back().substr(1));
        if (!keys.empty()) keys.pop_back();
    }
}

} // namespace

std::string getElementKey(const Value& element)
{
    const Value* id = element.getIf<ValueMap>() ? findKey(element.as<ValueMap>(), elementIdKey) : nullptr;
    return id && id->getIf<std::string>() && isValidId(id->as<std::string>()) ? '@' + id->as<std::string>()
                                                                              : std::string{};
}

void assignIndexIds(ValueList& list)
{
    std::unordered_set<std::string> usedKeys{""};
    std::vector<std::size_t> unidentified;
    for (std::size_t index = 0; index < list.size(); ++index)
        if (list[index].getIf<ValueMap>() && !usedKeys.insert(getElementKey(list[index])).second)
            unidentified.push_back(index);
    for (const std::size_t index : unidentified) {
        std::size_t number = index;
        while (!usedKeys.insert('@' + std::to_string(number)).second)
            number += list.size();
        setElementId(*list[index].getIf<ValueMap>(), std::to_string(number));
    }
}

void assignElementIds(const ValueType& type, Value& value, const Value& previous, const std::filesystem::path& base)
{
    if (!type.containsKind(ValueKind::Struct)) return;
    static const ValueList noElements;
    if (auto* list = value.getIf<ValueList>(); list && isStructList(type))
        assignListElementIds(*type.element, *list, previous.getIf<ValueList>() ? previous.as<ValueList>() : noElements,
                             base);
    const auto containsList = [](const StructField& field) { return field.type.containsKind(ValueKind::List); };
    if (isStructList(type) && std::ranges::none_of(*type.element->fields, containsList)) return;
    for (const std::string& key : listMemberKeys(type, value)) {
        const Value* previousMember = findMember(previous, key);
        if (Value* member = findMember(value, key))
            assignElementIds(*findMemberType(type, key), *member, previousMember ? *previousMember : Value{}, base);
    }
}

void removeElementIds(Value& value)
{
    if (auto* list = value.getIf<ValueList>()) {
        std::ranges::for_each(*list, removeElementIds);
    } else if (auto* map = value.getIf<ValueMap>()) {
        putKey(*map, elementIdKey, {});
        std::ranges::for_each(std::views::values(*map), removeElementIds);
    }
}

void removeDefaultFields(const ValueType& type, Value& value)
{
    if (auto* list = value.getIf<ValueList>()) {
        for (Value& element : *list)
            removeDefaultFields(*type.element, element);
    } else if (type.kind == ValueKind::Struct) {
        for (const StructField& field : *type.fields) {
            Value& member = *findMember(value, field.key);
            if (member == field.defaultValue)
                putKey(*value.getIf<ValueMap>(), field.key, {});
            else
                removeDefaultFields(field.type, member);
        }
    }
}

std::optional<Value> salvageMembers(const ValueType& type, Value& rejected, const std::filesystem::path& base)
{
    if (auto* list = rejected.getIf<ValueList>(); list && isStructList(type)) {
        assignIndexIds(*list);
        ValueList elements;
        for (Value& element : *list)
            if (std::optional<Value> salvaged = salvageMembers(*type.element, element, base))
                elements.push_back(*salvaged);
        return elements;
    }
    auto* map = rejected.getIf<ValueMap>();
    if (!map || !type.fields) return std::nullopt;
    ValueMap validMembers;
    for (auto& [key, member] : *map) {
        const StructField* field = type.findField(key);
        std::optional<Value> salvaged = field ? salvageMembers(field->type, member, base) : member;
        if (const Result<Value> accepted = salvaged ? *salvaged : field->type.accept(member, base)) {
            validMembers.emplace_back(key, accepted.value());
            if (!salvaged) member = accepted.value();
        }
    }
    return type.accept(std::move(validMembers), base).value();
}

void copyChangedMembers(const ValueType& type, Value& rejected, const Value& previous, const Value& accepted,
                        std::span<const std::string> memberKeys)
{
    const std::vector<std::string> keys = listMemberKeys(type, accepted);
    const bool hasSameForm = rejected.index() == accepted.index();
    if (!hasSameForm || keys.empty()) {
        rejected = accepted;
        return;
    }
    if (auto* list = rejected.getIf<ValueList>(); list && keys != listMemberKeys(type, previous)) {
        ValueList reordered;
        for (const std::string& key : keys)
            reordered.push_back(*findMember(findMember(rejected, key) ? rejected : accepted, key));
        *list = std::move(reordered);
    }
    for (const std::string& key : memberKeys.empty() ? std::span{keys} : memberKeys.first(1)) {
        const Value& member = *findMember(accepted, key);
        const Value* previousMember = findMember(previous, key);
        if (!previousMember || (memberKeys.empty() && member == *previousMember)) continue;
        Value* target = findMember(rejected, key);
        if (!target)
            putKey(*rejected.getIf<ValueMap>(), key, member);
        else if (memberKeys.size() == 1)
            *target = member;
        else
            copyChangedMembers(*findMemberType(type, key), *target, *previousMember, member,
                               memberKeys.subspan(memberKeys.empty() ? 0 : 1));
    }
}

const Value* findMember(const Value& value, std::string_view key)
{
    if (const auto* map = value.getIf<ValueMap>()) return findKey(*map, key);
    const auto* list = key.starts_with('@') ? value.getIf<ValueList>() : nullptr;
    if (!list) return nullptr;
    const auto found = std::ranges::find(*list, key, getElementKey);
    return found == list->end() ? nullptr : &*found;
}

Value* findMember(Value& value, std::string_view key)
{
    return const_cast<Value*>(findMember(std::as_const(value), key));
}

const ValueType* findMemberType(const ValueType& type, std::string_view key)
{
    if (isStructList(type)) return type.element.get();
    const StructField* field = type.findField(key);
    return field ? &field->type : nullptr;
}

std::vector<std::string> listMemberKeys(const ValueType& type, const Value& value)
{
    if (type.fields) return {std::from_range, *type.fields | std::views::transform(&StructField::key)};
    if (!isStructList(type) || !value.getIf<ValueList>()) return {};
    return {std::from_range, value.as<ValueList>() | std::views::transform(getElementKey)};
}

} // namespace diorama
