#pragma once

#include "model/scene/Component.h"

namespace diorama {

/// The ValueType for a data member of type `T`.
template <class T> ValueType getValueType()
{
    using enum ValueKind;
    if constexpr (requires { typename T::allocator_type; } && !std::is_same_v<T, std::string>)
        return {.kind = List, .element = std::make_shared<ValueType>(getValueType<typename T::value_type>())};
    else if constexpr (std::is_same_v<T, bool>)
        return {Bool};
    else if constexpr (std::is_integral_v<T>)
        return {Integer, static_cast<double>(std::numeric_limits<T>::min()),
                static_cast<double>(std::numeric_limits<T>::max())};
    else if constexpr (std::is_floating_point_v<T>)
        return {std::is_same_v<T, float> ? Float : Number};
    else if constexpr (std::is_same_v<T, glm::vec2>)
        return {Vec2};
    else if constexpr (std::is_same_v<T, glm::vec3>)
        return {Vec3};
    else if constexpr (std::is_same_v<T, glm::vec4>)
        return {Color};
    else if constexpr (std::is_same_v<T, NodeRef>)
        return {Reference};
    else if constexpr (std::is_same_v<T, AssetRef>)
        return {Asset};
    else
        return {String};
}

template <class T> Value toValue(const T& value)
{
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>)
        return static_cast<std::int64_t>(value);
    else
        return value;
}

template <class T> Value toValue(const std::vector<T>& values)
{
    ValueList list;
    for (const T& value : values)
        list.push_back(toValue(value));
    return list;
}

template <class T> void fromValue(const Value& value, T& out)
{
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>)
        out = static_cast<T>(value.as<std::int64_t>());
    else
        out = value.as<T>();
}

template <class T> void fromValue(const Value& value, std::vector<T>& out)
{
    out.clear();
    for (const Value& item : value.as<ValueList>()) {
        T element{};
        fromValue(item, element);
        out.push_back(std::move(element));
    }
}

/// Describes a data member of a game's component: a bool, a number, a string (for an enum too), a vec2 or vec3, a vec4
/// for a colour, a NodeRef, an AssetRef, or a vector of any of those.
template <class Owner, class T> Property field(std::string key, T Owner::* member)
{
    return describe<Owner>(
        std::move(key), {}, getValueType<T>(), [member](const Owner& owner) { return toValue(owner.*member); },
        [member](Owner& owner, const Value& value) { fromValue(value, owner.*member); });
}

} // namespace diorama
