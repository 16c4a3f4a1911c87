#pragma once

#include "model/values/ValueType.h"

#include <algorithm>
#include <functional>

namespace diorama {

/// A node or a component: something that descriptors read and write.
class PropertyOwner {
public:
    /// Keys from a file that no descriptor accepts. They are saved again unchanged.
    [[nodiscard]] const ValueMap& unknownKeys() const;
    /// Sets the unknown key `key`, or removes it if `value` is nullopt.
    void setUnknownKey(std::string_view key, std::optional<Value> value);
    /// Replaces all unknown keys. They keep their order in `keys`, and must not be modified afterwards.
    void setUnknownKeys(ValueMap keys) { m_unknown = std::make_shared<ValueMap>(std::move(keys)); }
    void copyUnknownKeys(const PropertyOwner& other) { m_unknown = other.m_unknown; }

private:
    std::shared_ptr<ValueMap> m_unknown; ///< copied on write
};

enum class PropertyVisibility : std::uint8_t { Normal, Advanced, Hidden };

/// Lists with one `keyColumn` are the columns of a table, and merge row by row. A row is identified by its key cell.
struct MergePolicy {
    std::string keyColumn{}; ///< the key of the list that sets the row count; empty to merge the value as a whole
    Value defaultCell{};     ///< what the rows past the end of this list have
};

/// The one description of a property. It drives files, scripts, undo and the inspector.
struct Property {
    std::string key;
    TranslatableString label{}; ///< empty where the key is its own label
    ValueType type{};
    Value defaultValue{};
    std::function<Value(const PropertyOwner&)> get{};
    /// Takes a value that `type` has accepted.
    std::function<void(PropertyOwner&, const Value&)> set{};
    /// Optional: a faster test of whether `get` would return the default.
    std::function<bool(const PropertyOwner&)> hasDefaultValue{};
    /// For an optional property: the effective value while it is null.
    Value (*fallback)(const PropertyOwner&) = nullptr;
    /// False when the owner's other values leave this one without effect.
    bool (*relevant)(const PropertyOwner&) = nullptr;
    PropertyVisibility visibility = PropertyVisibility::Normal;
    bool savedAtDefault = false; ///< written even at its default, where a file would be cryptic without it
    double step = 0.01;          ///< the increment per pixel of dragging
    std::string tooltip{};
    std::vector<std::string> formerKeys{}; ///< previous keys, which files may still use
    MergePolicy mergePolicy{};

    [[nodiscard]] bool isDefault(const PropertyOwner& owner) const
    {
        return hasDefaultValue ? hasDefaultValue(owner) : get(owner) == defaultValue;
    }
    [[nodiscard]] Value effectiveValue(const PropertyOwner& owner) const;

    [[nodiscard]] Property withStep(double amount) &&;
    [[nodiscard]] Property withSavedDefault() &&;
    [[nodiscard]] Property withVisibility(PropertyVisibility level) &&;
    [[nodiscard]] Property withRelevance(bool (*condition)(const PropertyOwner&)) &&;
};

[[nodiscard]] const Property* findProperty(std::span<const Property> properties, std::string_view key);

/// The property that once had this key, if none has it now.
[[nodiscard]] const Property* findRenamedProperty(std::span<const Property> properties, std::string_view key);
/// The type of the value at `path`, such as `loot.@a.item`, in `properties`; null if there is none.
[[nodiscard]] const ValueType* findPathType(std::span<const Property> properties, std::string_view path);
/// `path`, which starts with a key of `properties`, with each former key of a property or struct field replaced.
[[nodiscard]] std::string applyPropertyRename(std::span<const Property> properties, std::string_view path);

/// Describes an unknown key as a property that takes any value; null drops the key.
[[nodiscard]] const Property& getUnknownKeyProperty(std::string_view key);

/// Describes a property of `Owner` by its getter and setter, or by its data member twice. Its default is the value in a
/// default-constructed `Sample`. An enum's values are the type's choices, in order.
template <class Sample, class Owner = Sample, class Get, class Set>
Property describe(std::string key, TranslatableString label, ValueType type, Get get, Set set)
{
    using T = std::remove_cvref_t<std::invoke_result_t<Get, const Owner&>>;
    Property property{.key = std::move(key), .label = label, .type = std::move(type)};
    const auto store = [set](PropertyOwner& owner, const T& value) {
        if constexpr (std::is_member_object_pointer_v<Set>)
            static_cast<Owner&>(owner).*set = value;
        else
            std::invoke(set, static_cast<Owner&>(owner), value);
    };
    const auto load = [get](const PropertyOwner& owner) -> decltype(auto) {
        return std::invoke(get, static_cast<const Owner&>(owner));
    };
    if constexpr (std::is_enum_v<T>) {
        const std::vector<Choice> choices = property.type.choices;
        property.get = [load, choices](const PropertyOwner& owner) -> Value {
            return choices[static_cast<std::size_t>(load(owner))].value;
        };
        property.set = [store, choices](PropertyOwner& owner, const Value& value) {
            store(owner, static_cast<T>(std::ranges::find(choices, value.as<std::string>(), &Choice::value) -
                                        choices.begin()));
        };
    } else {
        property.get = [load](const PropertyOwner& owner) -> Value { return load(owner); };
        property.set = [store](PropertyOwner& owner, const Value& value) {
            if constexpr (std::is_same_v<T, Value>)
                store(owner, value);
            else
                store(owner, value.as<T>());
        };
    }
    property.defaultValue = property.get(Sample{});
    property.hasDefaultValue = [load, defaultValue = T(load(Sample{}))](const PropertyOwner& owner) {
        return load(owner) == defaultValue;
    };
    return property;
}

template <class Owner, class T>
Property describe(std::string key, TranslatableString label, ValueType type, T Owner::* member)
{
    return describe<Owner>(std::move(key), label, std::move(type), member, member);
}

} // namespace diorama
