#include "model/scene/PropertyPath.h"

#include "model/scene/Node.h"
#include "model/scene/NodeProperties.h"
#include "model/values/StructValues.h"

#include <algorithm>
#include <charconv>

namespace diorama {
namespace {

std::span<const std::string_view> getTypeAxisNames(const ValueType& type)
{
    using Names = std::array<std::string_view, 4>;
    static constexpr Names space{"x", "y", "z", "w"};
    static constexpr Names channels{"r", "g", "b", "a"};
    return std::span{type.kind == ValueKind::Color ? channels : space}.first(type.axes());
}

/// Removes the first segment from `path`, and returns it.
std::string_view popSegment(std::string_view& path)
{
    const std::string_view segment = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(segment.size() + 1, path.size()));
    return segment;
}

/// The member key that `segment` names in `value`: it may also be a field's former key, or an element's index.
std::string resolveMemberKey(const ValueType& type, const Value& value, std::string_view segment)
{
    if (const StructField* field = type.findField(segment)) return field->key;
    std::size_t index = SIZE_MAX;
    const bool isIndex =
        std::from_chars(segment.begin(), segment.end(), index).ptr == segment.end() && index < value.getListSize();
    return isIndex ? getElementKey(value.as<ValueList>()[index]) : std::string{segment};
}

/// Extends `address` by the leading segments of `path` that name members, and removes them from `path`.
bool descendIntoMembers(PropertyAddress& address, std::string_view& path)
{
    const Value value = address.property->get(*address.owner);
    for (const Value* member = &value; !path.empty() && address.type().containsKind(ValueKind::Struct);) {
        const std::string_view segment = popSegment(path);
        const ValueType* type = findMemberType(address.type(), segment);
        if (!type) return false;
        member =
            findMember(*member, address.memberKeys.emplace_back(resolveMemberKey(address.type(), *member, segment)));
        if (!member) return false;
        address.memberType = type;
    }
    return true;
}

std::optional<PropertyAddress> findAddress(std::span<const Property> properties, const PropertyOwner& owner,
                                           std::string_view path)
{
    if (path.ends_with('.')) return std::nullopt;
    const Property* property = findProperty(properties, popSegment(path));
    if (!property) return std::nullopt;
    PropertyAddress address{property, &owner};
    if (!path.empty() && property->type.containsKind(ValueKind::Struct) && !descendIntoMembers(address, path))
        return std::nullopt;
    if (path.empty()) return address;
    const auto names = address.memberType ? getTypeAxisNames(*address.memberType) : getAxisNames(*property);
    const auto axis = std::ranges::find(names, path);
    if (axis == names.end()) return std::nullopt;
    address.axis = static_cast<int>(axis - names.begin());
    return address;
}

Value& getMember(Value& value, std::span<const std::string> memberKeys)
{
    return memberKeys.empty() ? value : getMember(*findMember(value, memberKeys.front()), memberKeys.subspan(1));
}

} // namespace

Value PropertyAddress::get() const
{
    return axis == allAxes && memberKeys.empty() ? property->get(*owner) : getEffectiveValue();
}

Value PropertyAddress::getEffectiveValue() const
{
    Value value = property->effectiveValue(*owner);
    Value& member = getMember(value, memberKeys);
    if (axis == allAxes) return std::move(member);
    return member.elements()[static_cast<std::size_t>(axis)];
}

void PropertyAddress::set(Node& node, const Value& accepted) const
{
    set(static_cast<PropertyOwner&>(node), accepted);
    if (owner != &node) const_cast<Component*>(static_cast<const Component*>(owner))->markChanged();
}

void PropertyAddress::set(PropertyOwner& /*mutableOwner*/, const Value& accepted) const
{
    // By passing a mutable owner, the caller has proved that it has write access.
    auto& target = const_cast<PropertyOwner&>(*owner);
    target.setUnknownKey(property->key, std::nullopt); // discard a previously rejected value
    property->set(target, accepted);
}

Result<Value> PropertyAddress::accept(Value value, const std::filesystem::path& base) const
{
    // The reader parses an override's string as a path if its field is an asset in any type.
    if (!type().containsKind(ValueKind::Asset)) convertAssetsToText(value, base);
    if (axis == allAxes && memberKeys.empty()) {
        const bool isConverted = property->type.isTypedArray && !value.getIf<TypedArray>();
        Result<Value> accepted = property->type.accept(std::move(value), base);
        if (!accepted || !isConverted) return accepted;
        return accepted->as<TypedArray>().shareChunksWith(property->get(*owner).as<TypedArray>());
    }

    Value result = property->effectiveValue(*owner);
    Value& member = getMember(result, memberKeys);
    if (axis == allAxes) {
        if (auto* element = value.getIf<ValueMap>(); element && memberKeys.back().starts_with('@'))
            putKey(*element, elementIdKey, memberKeys.back().substr(1));
        member = std::move(value);
    } else {
        Result<Value> element = ValueType{ValueKind::Float}.accept(std::move(value));
        if (!element) return element;
        member.elements()[static_cast<std::size_t>(axis)] = element->as<float>();
    }
    return property->type.accept(std::move(result), base);
}

Result<PropertyAddress> locateProperty(const Node& node, std::string_view path)
{
    if (const auto address = findAddress(nodeProperties(), node, path)) return *address;
    const std::size_t dot = path.find('.');
    if (const Component* component =
            dot == std::string_view::npos ? nullptr : node.findComponent(path.substr(0, dot))) {
        if (const auto address = findAddress(component->type().properties, *component, path.substr(dot + 1)))
            return *address;
        const std::string_view key = path.substr(dot + 1);
        const bool settable = key != "type" && key != "id" && !key.empty() && !key.contains('.');
        if (settable && component->type().isPlaceholder) return PropertyAddress{&getUnknownKeyProperty(key), component};
    }
    return Error{TranslatableString::tr(R"(node "%1" has no property "%2")").arg(node.id(), path)};
}

Result<PropertyAddress> locateOverride(const Node& node, std::string_view path)
{
    Result<PropertyAddress> address = locateProperty(node, path);
    if (address && address->owner != &node && !node.componentById(path.substr(0, path.find('.'))))
        return Error{TranslatableString::tr(R"(node "%1" has no property "%2")").arg(node.id(), path)};
    return address;
}

std::string getCanonicalPath(const Node& node, std::string_view path)
{
    const std::string_view name = path.substr(0, path.find('.'));
    const Component* component = node.findComponent(name);
    if (!component || findProperty(nodeProperties(), name)) return std::string{path};
    std::string result = component->id() + std::string{path.substr(name.size())};
    if (std::ranges::count(path, '.') < 2) return result;
    const Result<PropertyAddress> address = locateProperty(node, result);
    if (!address || address->memberKeys.empty()) return result;
    result.resize(getPropertyPath(result, address.value()).size());
    for (const std::string& key : address->memberKeys)
        result = joinPath(result, key);
    return address->axis == PropertyAddress::allAxes ? result : result.append(path.substr(path.rfind('.')));
}

Result<> setProperty(Node& node, std::string_view path, Value value)
{
    const Result<PropertyAddress> address = locateProperty(node, path);
    if (!address) return address.error();
    const Result<Value> accepted = address->accept(std::move(value));
    if (!accepted) return accepted.error().at(path);
    address->set(node, accepted.value());
    return {};
}

std::string_view getPropertyPath(std::string_view path, const PropertyAddress& address)
{
    for (std::size_t count = address.memberKeys.size() + (address.axis == PropertyAddress::allAxes ? 0 : 1); count > 0;
         --count)
        path = path.substr(0, path.rfind('.'));
    return path;
}

std::span<const std::string_view> getAxisNames(const Property& property)
{
    static constexpr std::array<std::string_view, 4> planes{"x", "y", "xz", "yz"};
    return property.key == "skew" && property.type.axes() == 4 ? std::span{planes} : getTypeAxisNames(property.type);
}

void forEachProperty(const Node& node,
                     const std::function<void(std::string_view, const Property&, const PropertyOwner&)>& visit)
{
    for (const Property& property : nodeProperties())
        visit({}, property, node);
    for (const Component& component : node.components())
        for (const Property& property : component.type().properties)
            visit(component.id(), property, component);
}

std::string joinPath(std::string_view first, std::string_view second)
{
    std::string path{first};
    if (!first.empty() && !second.empty()) path += '.';
    return path.append(second);
}

} // namespace diorama
