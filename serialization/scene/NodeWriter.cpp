#include "serialization/scene/NodeWriter.h"

#include "model/scene/NodeProperties.h"
#include "model/scene/PrefabLink.h"
#include "model/values/StructValues.h"

namespace diorama {
namespace {

void writeProperties(JsonWriter& out, std::span<const Property> properties, const PropertyOwner& owner,
                     Defaults defaults)
{
    for (const Property& property : properties) {
        if (defaults == Defaults::Omitted && !property.savedAtDefault && property.isDefault(owner)) continue;
        if (!findKey(owner.unknownKeys(), property.key))
            writeValue(out.key(property.key), property, property.get(owner), defaults);
    }
}

template <class Components>
void writeComponents(JsonWriter& out, Components&& components) // NOLINT(*-missing-std-forward)
{
    if (std::ranges::empty(components)) return;
    out.key("components").beginArray();
    for (const Component& component : components)
        writeComponent(out, component);
    out.endArray();
}

void writeAddedComponents(JsonWriter& out, const NodeOverrides& overrides)
{
    writeComponents(out, overrides.addedComponents |
                             std::views::transform([](const auto& p) -> const Component& { return *p; }));
}

template <class Strings> void writeStrings(JsonWriter& out, std::string_view key, const Strings& strings)
{
    if (strings.empty()) return;
    out.key(key).beginArray();
    for (const std::string& text : strings)
        out.string(text);
    out.endArray();
}

void writeOverrides(JsonWriter& out, const NodeOverrides& overrides)
{
    out.beginObject();
    if (overrides.removed) out.key("removed").boolean(true);
    if (overrides.usesModelPivot) out.key("modelPivot").boolean(true);
    if (!overrides.parent.empty()) out.key("parent").string(overrides.parent);
    writeStrings(out, "children", overrides.children);
    for (const auto& [path, value] : overrides.values)
        out.key(path).value(value);
    writeAddedComponents(out, overrides);
    writeStrings(out, "removedComponents", overrides.removedComponents);
    out.endObject();
}

/// The root's node properties and added components are written on the instance's line, as for a non-prefab node.
void writeInstance(JsonWriter& out, const Node& node)
{
    const PrefabLink& link = *node.link();
    NodeOverrides root = link.getOverrides(rootTarget);
    out.key("prefab").value(link.source);
    for (const Property& property : nodeProperties()) {
        if (const auto entry = root.values.extract(property.key))
            out.key(property.key).value(entry.mapped());
        else if (isTransformPath(property.key))
            writeProperties(out, {&property, 1}, node, Defaults::Omitted);
    }
    writeAddedComponents(out, root);
    root.addedComponents.clear();

    if (root.empty() && link.overrides.size() == link.overrides.count(rootTarget)) return;
    out.key("overrides").beginObject();
    if (!root.empty()) writeOverrides(out.key(rootTarget), root);
    for (const auto& [target, overrides] : link.overrides)
        if (target != rootTarget) writeOverrides(out.key(target), overrides);
    out.endObject();
}

} // namespace

void writeValue(JsonWriter& out, const Property& property, const Value& value, Defaults defaults)
{
    if (property.type.containsKind(ValueKind::Struct)) {
        Value copy = value;
        if (defaults == Defaults::Omitted)
            removeDefaultFields(property.type, copy);
        else
            removeElementIds(copy);
        out.value(copy);
        return;
    }
    const auto* vector = value.getIf<glm::vec4>();
    if (vector && property.type.kind == ValueKind::Color && vector->a == 1)
        out.floats(glm::vec3{*vector});
    else
        out.value(value);
}

void writeComponent(JsonWriter& out, const Component& component, Defaults defaults)
{
    const std::string& type = component.type().name.str();
    out.beginObject().key("type").string(type);
    if (component.id() != type) out.key("id").string(component.id());
    writeProperties(out, component.type().properties, component, defaults);
    out.members(component.unknownKeys()).endObject();
}

void writeNode(JsonWriter& out, const Node& node, std::string_view parent)
{
    out.beginObject().key("id").string(node.id());
    if (!parent.empty()) out.key("parent").string(parent);
    if (node.link()) {
        writeInstance(out, node);
    } else {
        writeProperties(out, nodeProperties(), node, Defaults::Omitted);
        writeComponents(out, node.components());
    }
    out.members(node.unknownKeys()).endObject();
}

void writeExpandedNode(JsonWriter& out, const Node& node, std::string_view extraComponents)
{
    out.beginObject().key("id").string(node.id());
    if (node.parent() && node.parent()->parent()) out.key("parent").string(node.parent()->id());
    writeProperties(out, nodeProperties(), node, Defaults::Omitted);
    // The defaults of a game's struct may differ from the project's.
    if (!node.components().empty()) {
        out.key("components").beginArray();
        for (const Component& component : node.components())
            writeComponent(out, component,
                           component.type().builtin && !component.type().isGenerator ? Defaults::Omitted
                                                                                     : Defaults::Written);
        if (!extraComponents.empty()) out.raw(extraComponents);
        out.endArray();
    }
    out.members(node.unknownKeys()).endObject();
}

} // namespace diorama
