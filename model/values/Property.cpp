#include "model/values/Property.h"

#include "model/values/StructValues.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>

namespace diorama {

const ValueMap& PropertyOwner::unknownKeys() const
{
    static const ValueMap none;
    return m_unknown ? *m_unknown : none;
}

void PropertyOwner::setUnknownKey(std::string_view key, std::optional<Value> value)
{
    if (!value && !findKey(unknownKeys(), key)) return;
    if (m_unknown.use_count() != 1) m_unknown = std::make_shared<ValueMap>(unknownKeys());
    // Sorted, so that the order in which a file lists them makes no difference.
    const auto position = std::ranges::lower_bound(*m_unknown, key, std::less<>{}, &ValueMap::value_type::first);
    if (!value)
        m_unknown->erase(position);
    else if (position != m_unknown->end() && position->first == key)
        position->second = std::move(*value);
    else
        m_unknown->emplace(position, key, std::move(*value));
}

Value Property::effectiveValue(const PropertyOwner& owner) const
{
    Value value = get(owner);
    return value.isNull() && fallback ? fallback(owner) : value;
}

Property Property::withStep(double amount) &&
{
    step = amount;
    return std::move(*this);
}

Property Property::withSavedDefault() &&
{
    savedAtDefault = true;
    return std::move(*this);
}

Property Property::withVisibility(PropertyVisibility level) &&
{
    visibility = level;
    return std::move(*this);
}

Property Property::withRelevance(bool (*condition)(const PropertyOwner&)) &&
{
    relevant = condition;
    return std::move(*this);
}

const Property& getUnknownKeyProperty(std::string_view key)
{
    static std::mutex mutex;
    static std::map<std::string, Property> cache;
    const std::scoped_lock lock{mutex};
    const auto [entry, isNew] = cache.try_emplace(std::string{key});
    const std::string& name = entry->first;
    if (isNew) {
        entry->second = {
            .key = name,
            .type = {ValueKind::Any},
            .get =
                [&name](const PropertyOwner& owner) {
                    const Value* value = findKey(owner.unknownKeys(), name);
                    return value ? *value : Value{};
                },
            .set =
                [&name](PropertyOwner& owner, const Value& value) {
                    owner.setUnknownKey(name, value.isNull() ? std::nullopt : std::optional{value});
                },
        };
    }
    return entry->second;
}

const Property* findProperty(std::span<const Property> properties, std::string_view key)
{
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

const ValueType* findPathType(std::span<const Property> properties, std::string_view path)
{
    const ValueType* type = nullptr;
    for (const auto segment : std::views::split(path, '.')) {
        const Property* property = type ? nullptr : findProperty(properties, std::string_view{segment});
        type = type ? findMemberType(*type, std::string_view{segment}) : (property ? &property->type : nullptr);
        if (!type) break;
    }
    return type;
}

std::string applyPropertyRename(std::span<const Property> properties, std::string_view path)
{
    const std::string_view firstKey = path.substr(0, path.find('.'));
    const Property* renamed = findRenamedProperty(properties, firstKey);
    std::string result{renamed ? renamed->key : firstKey};
    if (firstKey.size() == path.size()) return result;
    for (const auto segment : std::views::split(path.substr(firstKey.size() + 1), '.')) {
        const ValueType* type = findPathType(properties, result);
        const StructField* field = type ? type->findField(std::string_view{segment}) : nullptr;
        result.append(".").append(field ? field->key : std::string_view{segment});
    }
    return result;
}

const Property* findRenamedProperty(std::span<const Property> properties, std::string_view key)
{
    const auto found = std::ranges::find_if(
        properties, [&](const Property& property) { return std::ranges::count(property.formerKeys, key) > 0; });
    return found == properties.end() || findProperty(properties, key) ? nullptr : &*found;
}

} // namespace diorama
