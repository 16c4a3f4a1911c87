#pragma once

#include "model/values/Property.h"

namespace diorama {

class Node;

/// What a path such as `position.y`, `light.intensity` or `enemy.loot.0.count` names on one node. An element of a list
/// of structs is named by its index, or by `@` and its id.
struct PropertyAddress {
    static constexpr int allAxes = -1;

    const Property* property = nullptr;
    const PropertyOwner* owner = nullptr;
    int axis = allAxes;
    std::vector<std::string> memberKeys{}; ///< from the property's value to a struct field or a list element
    const ValueType* memberType = nullptr; ///< of that member

    /// The type of the addressed value, ignoring `axis`.
    [[nodiscard]] const ValueType& type() const { return memberType ? *memberType : property->type; }
    /// As `get`, with the fallback of an optional property that is null.
    [[nodiscard]] Value getEffectiveValue() const;

    [[nodiscard]] Value get() const;
    /// Stores an accepted value of the entire property. `owner` is the property's owner, or that component's node.
    void set(PropertyOwner& owner, const Value& accepted) const;
    void set(Node& node, const Value& accepted) const;
    /// The value of the entire property with `value` stored at this address, or the validation error.
    [[nodiscard]] Result<Value> accept(Value value, const std::filesystem::path& base = {}) const;
};

[[nodiscard]] Result<PropertyAddress> locateProperty(const Node& node, std::string_view path);

/// As `locateProperty`, but a component must be named by its exact id, so that two overrides never set one property.
[[nodiscard]] Result<PropertyAddress> locateOverride(const Node& node, std::string_view path);
/// `path` with the id of the component that it names by a current or former type name, and with current field keys and
/// element ids.
[[nodiscard]] std::string getCanonicalPath(const Node& node, std::string_view path);
/// Checks `value` and stores it at `path`.
Result<> setProperty(Node& node, std::string_view path, Value value);

/// `path` without the members and the axis that `address` was located by.
[[nodiscard]] std::string_view getPropertyPath(std::string_view path, const PropertyAddress& address);

/// The names of a vector's or a colour's elements in paths.
[[nodiscard]] std::span<const std::string_view> getAxisNames(const Property& property);

/// Calls `visit` with each property of the node and then of its components. `component` is empty for the former.
void forEachProperty(
    const Node& node,
    const std::function<void(std::string_view component, const Property&, const PropertyOwner&)>& visit);

[[nodiscard]] std::string joinPath(std::string_view first, std::string_view second);

} // namespace diorama
