#include "model/values/Value.h"

#include <algorithm>

namespace diorama {

std::optional<double> Value::number() const
{
    if (const auto* value = getIf<float>()) return *value;
    if (const auto* value = getIf<double>()) return *value;
    if (const auto* value = getIf<std::int64_t>()) return static_cast<double>(*value);
    if (const auto* value = getIf<LongNumber>()) return value->approximation;
    return std::nullopt;
}

std::span<float> Value::elements()
{
    if (auto* vector = getIf<glm::vec3>()) return {&vector->x, 3};
    if (auto* vector = getIf<glm::vec4>()) return {&vector->x, 4};
    if (auto* vector = getIf<glm::vec2>()) return {&vector->x, 2};
    return {};
}

std::span<const float> Value::elements() const { return const_cast<Value*>(this)->elements(); }

std::size_t Value::getListSize() const
{
    if (const auto* array = getIf<TypedArray>()) return array->size();
    return getIf<ValueList>() ? as<ValueList>().size() : 0;
}

Value Value::getListElement(std::size_t index) const
{
    const auto* array = getIf<TypedArray>();
    if (!array) return as<ValueList>()[index];
    if (array->width() == 2) return array->getOr(index, glm::vec2{});
    return array->width() == 3 ? Value{array->getOr(index, glm::vec3{})} : Value{array->getOr(index, glm::vec4{})};
}

ValueList Value::toList() const
{
    ValueList list;
    list.reserve(getListSize());
    for (std::size_t index = 0; index < getListSize(); ++index)
        list.push_back(getListElement(index));
    return list;
}

bool Value::operator==(const Value& other) const
{
    return static_cast<const ValueVariant&>(*this) == static_cast<const ValueVariant&>(other);
}

const Value* findKey(const ValueMap& map, std::string_view key)
{
    const auto found = std::ranges::find(map, key, &ValueMap::value_type::first);
    return found == map.end() ? nullptr : &found->second;
}

Value* findPath(Value& value, const std::vector<std::string>& keys)
{
    Value* current = &value;
    for (const std::string& key : keys) {
        const auto* map = current ? current->getIf<ValueMap>() : nullptr;
        current = map ? const_cast<Value*>(findKey(*map, key)) : nullptr;
    }
    return current;
}

void convertTextToAssets(Value& value, const std::filesystem::path& base)
{
    if (auto* list = value.getIf<ValueList>()) {
        for (Value& element : *list)
            convertTextToAssets(element, base);
    } else if (const auto* text = value.getIf<std::string>(); text && !text->empty()) {
        if (const AssetRef ref{*text, base}; ref.relativeTo(base) == *text) value = ref;
    }
}

void convertAssetsToText(Value& value, const std::filesystem::path& base)
{
    if (auto* list = value.getIf<ValueList>()) {
        for (Value& element : *list)
            convertAssetsToText(element, base);
    } else if (const auto* ref = value.getIf<AssetRef>()) {
        value = ref->relativeTo(base);
    }
}

void putKey(ValueMap& map, std::string_view key, Value value)
{
    const auto found = std::ranges::find(map, key, &ValueMap::value_type::first);
    if (value.isNull()) {
        if (found != map.end()) map.erase(found);
    } else if (found != map.end()) {
        found->second = std::move(value);
    } else {
        map.emplace_back(key, std::move(value));
    }
}

} // namespace diorama
