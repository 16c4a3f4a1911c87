#include "model/prefab/OverrideList.h"

#include "model/prefab/References.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Traversal.h"
#include "model/values/StructValues.h"

namespace diorama {
namespace {

std::string getUnusedReason(const Node& node, const std::string& path, const Value& value)
{
    const Result<PropertyAddress> address = locateOverride(node, path);
    if (!address) return TranslatableString::tr("the prefab's node has no such property").str();
    const Result<Value> accepted = address->accept(value);
    return accepted ? std::string{} : accepted.error().message();
}

/// See `clearOverride`.
void clearMemberOverride(NodeOverrides& overrides, const std::string& path, const Node& node, ClearedValue clearedValue)
{
    const Node* source = clearedValue == ClearedValue::Inherited ? findSourceNode(node) : nullptr;
    const Node& valueSource = source ? *source : node;
    const Result<PropertyAddress> address = locateOverride(valueSource, path);
    for (std::size_t dot = path.find('.'); address && dot != std::string::npos; dot = path.find('.', dot + 1)) {
        const std::string prefix = path.substr(0, dot);
        const auto entry = overrides.values.find(prefix);
        if (entry == overrides.values.end()) continue;
        const Result<PropertyAddress> ancestor = locateOverride(valueSource, prefix);
        const Result<Value> accepted = ancestor ? ancestor->type().accept(entry->second) : ancestor.error();
        if (!accepted) continue;
        if (ancestor->type().kind == ValueKind::Struct) {
            overrides.values.erase(entry);
            for (const std::string& key : listMemberKeys(ancestor->type(), accepted.value()))
                overrides.values.try_emplace(joinPath(prefix, key), *findMember(accepted.value(), key));
            continue;
        }
        Value* member = &(entry->second = accepted.value());
        for (const std::string& key : address->memberKeys | std::views::drop(ancestor->memberKeys.size()))
            member = member ? findMember(*member, key) : nullptr;
        Value value = address->get();
        if (!member) continue;
        if (const Node* instance = source ? findOwningInstance(node) : nullptr)
            remapReferences(value, [&](const NodeId& id) {
                return joinId(instance->id(), instance->link()->snapshot->getTarget(id));
            });
        if (address->axis == PropertyAddress::allAxes)
            *member = std::move(value);
        else if (!member->elements().empty())
            member->elements()[static_cast<std::size_t>(address->axis)] = value.as<float>();
    }
}

void listTargetOverrides(const Node& instance, const std::string& target, const NodeOverrides& overrides,
                         std::vector<OverrideItem>& items)
{
    using Kind = OverrideItem::Kind;
    const NodeId id = joinId(instance.id(), target);
    const Node* node = instance.scene()->find(id);
    const Node* source = node ? findSourceNode(*node) : nullptr;
    const auto addItem = [&](Kind kind, const std::string& key, const auto& getOrphanReason) {
        items.push_back({kind, id, key});
        if (instance.link()->snapshot)
            items.back().orphanReason =
                source ? getOrphanReason() : TranslatableString::tr("the prefab has no such node").str();
    };
    const auto getEmptyReason = [] { return std::string{}; };

    for (const auto& entry : overrides.values) {
        // The values of a removed component are kept, and apply again if it is restored.
        const bool isComponentRemoved =
            overrides.removedComponents.contains(entry.first.substr(0, entry.first.find('.')));
        addItem(Kind::Value, entry.first,
                [&] { return getUnusedReason(isComponentRemoved ? *source : *node, entry.first, entry.second); });
    }
    for (const auto& component : overrides.addedComponents)
        addItem(Kind::AddedComponent, component->id(), getEmptyReason);
    for (const std::string& component : overrides.removedComponents)
        addItem(Kind::RemovedComponent, component, [&] {
            return source->componentById(component)
                       ? getEmptyReason()
                       : TranslatableString::tr("the prefab's node has no such component").str();
        });
    if (!overrides.parent.empty()) {
        addItem(Kind::Parent, {}, [&] {
            const bool moved = node->parent() && node->parent()->id() == overrides.parent;
            return moved ? getEmptyReason()
                         : TranslatableString::tr("it cannot be reparented to \"%1\"").arg(overrides.parent);
        });
    }
    if (!overrides.children.empty()) addItem(Kind::Order, {}, getEmptyReason);
    if (overrides.removed) addItem(Kind::RemovedNode, {}, getEmptyReason);
}

} // namespace

bool OverrideItem::isPlacement() const
{
    return kind == Kind::Value && getTargetId(node) == rootTarget &&
           (key == "name" || key == "frozenWorld" || key == "transformAutoUpdate");
}

std::vector<OverrideItem> listOverrides(const Node& instance)
{
    std::vector<OverrideItem> items;
    for (const auto& [target, overrides] : instance.link()->overrides)
        listTargetOverrides(instance, target, overrides, items);
    walk(instance, [&](const Node& node) {
        if (node.isInherited() || &node == &instance || findHostInstance(node) != &instance) return;
        items.push_back({OverrideItem::Kind::AddedNode, node.id()});
        if (node.parent()->presence() == Presence::Missing && instance.link()->snapshot)
            items.back().orphanReason =
                TranslatableString::tr("its parent \"%1\" is no longer in the prefab").arg(node.parent()->id());
    });
    return items;
}

bool OverrideItem::affectsPlacement() const
{
    return kind == Kind::Parent || kind == Kind::RemovedNode || (kind == Kind::Value && isTransformPath(key));
}

void overrideMembers(NodeOverrides& overrides, const std::string& path, const ValueType& type, const Value& value,
                     std::span<const std::string> memberKeys, const Value* previous)
{
    std::vector<std::string> keys;
    if (!memberKeys.empty())
        keys = {memberKeys.front()};
    else if (previous && *previous != value && listMemberKeys(type, *previous) == listMemberKeys(type, value))
        keys = listMemberKeys(type, value);
    if (keys.empty() || overrides.values.contains(path)) {
        overrides.eraseValues(path);
        overrides.values[path] = value;
        return;
    }
    for (const std::string& key : keys) {
        const Value& member = *findMember(value, key);
        const Value* previousMember = previous ? findMember(*previous, key) : nullptr;
        if (!memberKeys.empty() || member != *previousMember)
            overrideMembers(overrides, joinPath(path, key), *findMemberType(type, key), member,
                            memberKeys.subspan(memberKeys.empty() ? 0 : 1), previousMember);
    }
}

void clearOverride(NodeOverrides& overrides, const OverrideItem& item, const Node* node, ClearedValue clearedValue)
{
    using Kind = OverrideItem::Kind;
    const std::string& key = item.key;
    switch (item.kind) {
    case Kind::Value:
        // Clearing one axis of a vector override leaves the other axes overridden.
        if (const std::size_t dot = key.rfind('.'); dot != std::string::npos && isTransformPath(key)) {
            if (const auto vectorEntry = overrides.values.extract(key.substr(0, dot))) {
                const auto names = getAxisNames(*findProperty(nodeProperties(), vectorEntry.key()));
                for (std::size_t i = 0; i < vectorEntry.mapped().elements().size(); ++i)
                    overrides.values.try_emplace(joinPath(vectorEntry.key(), names[i]),
                                                 vectorEntry.mapped().elements()[i]);
            }
        }
        if (node) clearMemberOverride(overrides, key, *node, clearedValue);
        overrides.eraseValues(key);
        if (key == "transformAutoUpdate") overrides.eraseValues("frozenWorld");
        overrides.usesModelPivot = overrides.usesModelPivot && overrides.hasTransformValues();
        break;
    case Kind::AddedComponent:
        std::erase_if(overrides.addedComponents, [&](const auto& component) { return component->id() == key; });
        break;
    case Kind::RemovedComponent: overrides.removedComponents.erase(key); break;
    case Kind::Parent: overrides.parent.clear(); break;
    case Kind::Order: overrides.children.clear(); break;
    case Kind::RemovedNode: overrides.removed = false; break;
    case Kind::AddedNode: break;
    }
}

const Node* findHostInstance(const Node& node)
{
    return node.parent() && !node.isInherited() ? findOwningInstance(*node.parent()) : nullptr;
}

bool isOverridden(const Node& node, std::string_view path)
{
    const Node* instance = findOwningInstance(node);
    return instance &&
           std::ranges::any_of(instance->link()->getOverrides(getTargetId(node.id())).values, [&](const auto& entry) {
               return hasPathPrefix(entry.first, path, '.') || hasPathPrefix(path, entry.first, '.');
           });
}

} // namespace diorama
