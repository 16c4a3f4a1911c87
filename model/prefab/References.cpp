#include "model/prefab/References.h"

#include "model/scene/PropertyPath.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

bool remapId(NodeId& id, const IdMap& map)
{
    if (id.empty()) return false;
    NodeId mapped = map(id);
    return std::exchange(id, mapped) != mapped;
}

} // namespace

bool remapReferences(Value& value, const IdMap& map)
{
    bool changed = false;
    value.forEach<NodeRef>([&](NodeRef& ref) { changed = remapId(ref.id, map) || changed; });
    return changed;
}

bool remapReferences(Component& component, const IdMap& map)
{
    bool changed = false;
    for (const Property& property : component.type().properties) {
        if (!property.type.containsKind(ValueKind::Reference)) continue;
        if (Value value = property.get(component); remapReferences(value, map)) {
            property.set(component, value);
            changed = true;
        }
    }
    return changed;
}

bool remapReferences(NodeOverrides& overrides, const IdMap& map)
{
    bool changed = remapId(overrides.parent, map);
    for (NodeId& child : overrides.children)
        changed = remapId(child, map) || changed;
    std::erase(overrides.children, NodeId{});
    for (auto& [path, value] : overrides.values)
        changed = remapReferences(value, map) || changed;
    for (std::shared_ptr<const Component>& component : overrides.addedComponents) {
        if (!component->type().hasReferences) continue;
        if (std::unique_ptr<Component> copy = component->clone(); remapReferences(*copy, map)) {
            component = std::move(copy);
            changed = true;
        }
    }
    return changed;
}

void remapSubtree(Node& root, const IdMap& map)
{
    walk(root, [&](Node& node) {
        for (Component& component : node.components())
            remapReferences(component, map);
        if (PrefabLink* link = node.link()) {
            for (auto& [target, overrides] : link->overrides)
                remapReferences(overrides, map);
            std::erase_if(link->overrides, [](const auto& entry) { return entry.second.empty(); });
        }
    });
}

void forEachReference(const Node& node, const std::function<void(const std::string&, Value)>& visit)
{
    for (const Component& component : node.components()) {
        for (const Property& property : component.type().properties)
            if (property.type.containsKind(ValueKind::Reference))
                visit(joinPath(component.id(), property.key), property.get(component));
    }
}

} // namespace diorama
