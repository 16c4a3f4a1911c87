#pragma once

#include "model/queries/Diagnostic.h"
#include "model/values/Property.h"

namespace diorama {

/// An unknown key of a node or a component, and the reason why no property uses its value.
struct UnusedKey {
    std::string key;
    Severity severity;
    std::string_view code;
    std::string message;
    std::string remedy;
};

/// Classifies the unknown keys of `owner`, whose known keys are `properties` and `otherKeys`. It is an error if a
/// property has its default in place of the authored value.
[[nodiscard]] std::vector<UnusedKey> findUnusedKeys(const PropertyOwner& owner, std::span<const Property> properties,
                                                    std::span<const std::string_view> otherKeys = {});

/// Classifies `key` of the struct `value`, which is neither `extras` nor the current key of a field of `type`.
[[nodiscard]] UnusedKey describeUnusedStructKey(const ValueType& type, const Value& value, const std::string& key);

/// The keys of a node's JSON object that are not properties.
inline constexpr std::array<std::string_view, 4> structuralNodeKeys{"parent", "components", "prefab", "overrides"};

} // namespace diorama
