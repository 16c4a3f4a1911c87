#include "editor/operations/EditBuilder.h"

#include "editor/core/Labels.h"

#include "model/prefab/OverrideLayers.h"
#include "model/prefab/OverrideList.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/Traversal.h"
#include "model/values/StructValues.h"

namespace diorama {
namespace {

bool isInsideInstance(const Node& node)
{
    return findAncestor(&node, [](const Node& ancestor) { return ancestor.link() != nullptr; }) != nullptr;
}

/// Counts the local children before an index. Successive indices must not decrease.
class LocalChildCounter {
public:
    explicit LocalChildCounter(const Node& parent) : m_parent{parent}, m_hasOnlyLocalChildren{!isInsideInstance(parent)}
    {
    }

    std::size_t countBefore(std::size_t index)
    {
        index = std::min(index, m_parent.childCount());
        if (m_hasOnlyLocalChildren) return index;
        for (; m_next < index; ++m_next)
            m_count += m_parent.child(m_next).isInherited() ? 0U : 1U;
        return m_count;
    }

private:
    const Node& m_parent;
    bool m_hasOnlyLocalChildren;
    std::size_t m_next = 0;
    std::size_t m_count = 0;
};

/// The inherited nodes that an override has reparented into `subtreeRoot`, and whose instance is an ancestor of it.
std::vector<const Node*> findReparentedNodes(const Node& subtreeRoot)
{
    std::vector<const Node*> reparentedNodes;
    if (!isInsideInstance(*subtreeRoot.parent())) return reparentedNodes;
    walk(subtreeRoot, [&](const Node& node) {
        if (&node != &subtreeRoot && node.isInherited() && !node.parent()->isInherited() &&
            findOwningInstance(node)->isAncestorOf(&subtreeRoot))
            reparentedNodes.push_back(&node);
    });
    return reparentedNodes;
}

/// Sets the property at `address` on `copy`, a copy of its owner. Editing one member of a struct keeps the values of
/// the others that the type has rejected.
void storeValue(Component& copy, const PropertyAddress& address, const Value& accepted,
                EditBuilder::OverrideScope scope)
{
    const Property& property = *address.property;
    const Value* rejected =
        property.type.containsKind(ValueKind::Struct) ? findKey(copy.unknownKeys(), property.key) : nullptr;
    std::optional<Value> remainder;
    if (rejected && (scope == EditBuilder::OverrideScope::ChangedMembers || !address.memberKeys.empty()))
        copyChangedMembers(property.type, remainder.emplace(*rejected), property.get(copy), accepted,
                           address.memberKeys);
    PropertyAddress{&property, &copy}.set(copy, accepted);
    if (remainder && !property.type.accept(*remainder)) copy.setUnknownKey(property.key, std::move(remainder));
}

/// An inherited node stays in its instance, and out of any other that the file has added to it.
void checkStaysInInstance(const Node& node, const Node& parent)
{
    const Node* host =
        findAncestor(&parent, [](const Node& ancestor) { return ancestor.link() || ancestor.isInherited(); });
    if (!host || findOwningInstance(*host) != findOwningInstance(node))
        throw Error{TranslatableString::tr(
                        "\"%1\" belongs to a prefab and cannot leave its instance; unpack the instance first")
                        .arg(getDisplayName(node))};
}

} // namespace

NodeOverrides& EditBuilder::getOverrides(const NodeId& id)
{
    const auto [entry, isNew] = m_overrides.try_emplace(id);
    if (isNew) entry->second = m_scene.find(getInstanceId(id))->link()->getOverrides(getTargetId(id));
    return entry->second;
}

void EditBuilder::set(const Node& node, std::string_view path, Value value, const std::filesystem::path& base,
                      OverrideScope scope)
{
    const PropertyAddress address = locateProperty(node, path).value();
    if (address.type().containsKind(ValueKind::Struct)) assignElementIds(address.type(), value, address.get(), base);
    Result<Value> accepted = address.accept(std::move(value), base);
    if (!accepted) throw accepted.error().at(path);
    std::string canonicalPath;
    if (address.owner != &node) path = canonicalPath = getCanonicalPath(node, path);
    const std::string_view propertyPath = getPropertyPath(path, address);

    if (node.isInherited() || (node.link() && (address.owner != &node || !isTransformPath(path)))) {
        overrideValue(node, path, address, accepted.value(), scope);
    } else if (address.property->type.kind != ValueKind::Any &&
               findKey(address.owner->unknownKeys(), address.property->key)) {
        // Undo must restore the rejected value, so the entire component is replaced.
        std::unique_ptr<Component> copy = static_cast<const Component*>(address.owner)->clone();
        storeValue(*copy, address, accepted.value(), scope);
        const std::string id = copy->id();
        m_components.items.push_back({node.id(), id, std::move(copy), node.componentIndex(id)});
    } else {
        setLocalValue(node, propertyPath, std::move(accepted).value());
    }
}

void EditBuilder::setLocalValue(const Node& node, std::string_view path, Value accepted)
{
    auto group = m_sets.find(path);
    if (group == m_sets.end()) group = m_sets.emplace(path, SetEdit{std::string{path}, {}}).first;
    group->second.items.push_back({node.id(), std::move(accepted)});
}

void EditBuilder::overrideValue(const Node& node, std::string_view path, const PropertyAddress& address,
                                const Value& accepted, OverrideScope scope)
{
    NodeOverrides& overrides = getOverrides(node.id());
    const std::size_t addedComponentIndex =
        address.owner == &node ? SIZE_MAX : overrides.findAddedComponentIndex(path.substr(0, path.find('.')));
    if (addedComponentIndex < overrides.addedComponents.size()) {
        std::unique_ptr<Component> copy = overrides.addedComponents[addedComponentIndex]->clone();
        storeValue(*copy, address, accepted, scope);
        overrides.addedComponents[addedComponentIndex] = std::move(copy);
        return;
    }
    const std::string propertyPath{getPropertyPath(path, address)};
    if (const Node* source = isTransformPath(propertyPath) ? findSourceNode(node) : nullptr;
        source && hasModelPivot(*findOwningInstance(node), *source))
        overrides.usesModelPivot = true;
    if (address.axis == PropertyAddress::allAxes || (propertyPath != "position" && propertyPath != "scale")) {
        const Value previous = scope == OverrideScope::ChangedMembers ? address.property->get(*address.owner) : Value{};
        return overrideMembers(overrides, propertyPath, address.property->type, accepted, address.memberKeys,
                               previous.isNull() ? nullptr : &previous);
    }
    const auto axis = static_cast<std::size_t>(address.axis);
    const auto vectorOverride = overrides.values.find(propertyPath);
    if (vectorOverride != overrides.values.end() && vectorOverride->second.elements().size() == 3)
        vectorOverride->second.elements()[axis] = accepted.elements()[axis];
    if (vectorOverride == overrides.values.end() || overrides.values.contains(path))
        overrides.values[std::string{path}] = accepted.elements()[axis];
}

void EditBuilder::setTransform(const Node& node, const Transform& transform)
{
    const Transform& old = node.transform();
    const auto setAxes = [&](std::string_view key, const glm::vec3& before, const glm::vec3& after) {
        if (before == after) return;
        if (!node.isInherited() && transform.isFinite()) return setLocalValue(node, key, after + 0.0F);
        if (!node.isInherited()) return set(node, key, after); // rejects the non-finite value
        for (int axis = 0; axis < 3; ++axis)
            if (before[axis] != after[axis])
                set(node, joinPath(key, std::string_view{"xyz"}.substr(static_cast<std::size_t>(axis), 1)),
                    after[axis]);
    };
    setAxes("position", old.position, transform.position);
    setAxes("scale", old.scale, transform.scale);
    if (old.rotationDegrees != transform.rotationDegrees) set(node, "rotation", transform.rotationDegrees);
    if (old.skewDegrees != transform.skewDegrees) set(node, "skew", transform.skewDegrees);
    if (old.origin != transform.origin) set(node, "origin", transform.origin);
}

void EditBuilder::addComponent(const Node& node, std::unique_ptr<Component> component)
{
    const std::string id = component->id();
    if (!findOwningInstance(node)) return m_components.items.push_back({node.id(), id, std::move(component)});
    NodeOverrides& overrides = getOverrides(node.id());
    overrides.eraseValues(id);
    overrides.addedComponents.push_back(std::move(component));
}

void EditBuilder::removeComponent(const Node& node, const std::string& id)
{
    if (!findOwningInstance(node)) return m_components.items.push_back({node.id(), id, nullptr});
    NodeOverrides& overrides = getOverrides(node.id());
    if (std::erase_if(overrides.addedComponents, [&](const auto& component) { return component->id() == id; }) > 0)
        overrides.eraseValues(id);
    if (const Node* source = findSourceNode(node); source && source->componentById(id))
        overrides.removedComponents.insert(id);
}

void EditBuilder::add(const Node& parent, std::vector<Node::Insertion> insertions)
{
    std::ranges::stable_sort(insertions, {}, &Node::Insertion::index);
    if (findOwningInstance(parent)) {
        std::vector<Child> children;
        for (const Node& child : parent.children())
            children.push_back({child.id(), child.isInherited()});
        for (const Node::Insertion& insertion : insertions | std::views::reverse)
            children.insert(children.begin() +
                                static_cast<std::ptrdiff_t>(std::min(insertion.index, parent.childCount())),
                            {insertion.node->id(), false});
        recordOrder(parent, children);
    }
    if (m_structure.empty() || !std::holds_alternative<AddEdit>(m_structure.back()))
        m_structure.emplace_back(AddEdit{});
    LocalChildCounter localCounter{parent};
    for (std::size_t insertedCount = 0; Node::Insertion& insertion : insertions)
        std::get<AddEdit>(m_structure.back())
            .items.push_back({std::move(insertion.node),
                              {parent.id(), localCounter.countBefore(insertion.index) + insertedCount++}});
}

void EditBuilder::remove(std::span<const Node* const> nodes, ReparentedNodePolicy reparentedNodes)
{
    RemoveEdit edit;
    for (const Node* node : nodes) {
        if (node->isInherited()) {
            getOverrides(node->id()).removed = true;
            continue;
        }
        edit.nodes.push_back(node->id());
        if (m_scene.instances().empty()) continue;
        for (const Node* reparentedNode : findReparentedNodes(*node)) {
            getOverrides(reparentedNode->id()).parent.clear();
            if (reparentedNodes == ReparentedNodePolicy::RemoveNodes) getOverrides(reparentedNode->id()).removed = true;
        }
        if (findOwningInstance(*node->parent())) std::erase(getOverrides(node->parent()->id()).children, node->id());
    }
    m_structure.emplace_back(std::move(edit));
}

void EditBuilder::setParent(const Node& node, const Node& newParent, const NodeId& parentId)
{
    const Node& oldParent = *node.parent();
    if (m_scene.instances().empty() || oldParent.id() == parentId) return;
    if (findOwningInstance(oldParent)) std::erase(getOverrides(oldParent.id()).children, node.id());
    for (const Node* reparentedNode : findReparentedNodes(node))
        if (!node.isInherited()) checkStaysInInstance(*reparentedNode, newParent);
    if (!node.isInherited()) return;

    checkStaysInInstance(node, newParent);
    const Node& instance = *findOwningInstance(node);
    const bool isSourceParent =
        parentId == joinId(instance.id(), instance.link()->snapshot->getTarget(findSourceNode(node)->parent()->id()));
    getOverrides(node.id()).parent = isSourceParent ? NodeId{} : parentId;
}

void EditBuilder::move(std::span<const Node* const> nodes, const Node& parent, std::size_t before)
{
    before = std::min(before, parent.childCount());
    std::size_t index = LocalChildCounter{parent}.countBefore(before);
    for (const Node* node : nodes)
        if (node->parent() == &parent && node->index() < before && !node->isInherited()) --index;
    DetachEdit edit;
    for (const Node* node : nodes) {
        setParent(*node, parent, parent.id());
        if (!node->isInherited()) edit.items.push_back({node->id(), {parent.id(), index++}});
    }
    m_structure.emplace_back(std::move(edit));
    if (!findOwningInstance(parent)) return;

    const std::unordered_set<const Node*> movedNodes{nodes.begin(), nodes.end()};
    std::vector<Child> children;
    for (std::size_t i = 0; i <= parent.childCount(); ++i) {
        if (i == before)
            for (const Node* node : nodes)
                children.push_back({node->id(), node->isInherited()});
        if (i < parent.childCount() && !movedNodes.contains(&parent.child(i)))
            children.push_back({parent.child(i).id(), parent.child(i).isInherited()});
    }
    if (!std::ranges::equal(children, parent.children(), {}, &Child::id, &Node::id)) recordOrder(parent, children);
}

void EditBuilder::moveIntoNewGroup(std::span<const Node* const> nodes, Node::Ptr group, const Node& parent,
                                   std::size_t before)
{
    const NodeId groupId = group->id();
    std::vector<Node::Insertion> insertion;
    insertion.push_back({std::move(group), before});
    add(parent, std::move(insertion));
    DetachEdit edit;
    for (const Node* node : nodes) {
        setParent(*node, parent, groupId);
        if (!node->isInherited()) edit.items.push_back({node->id(), {groupId, edit.items.size()}});
    }
    m_structure.emplace_back(std::move(edit));
}

void EditBuilder::recordOrder(const Node& parent, const std::vector<Child>& children)
{
    // With no override, the order is: the prefab's children, reparented inherited nodes, local nodes.
    const PrefabSnapshot* snapshot = findOwningInstance(parent)->link()->snapshot.get();
    const PrefabSnapshot::Entry* parentEntry = snapshot ? snapshot->find(getTargetId(parent.id())) : nullptr;
    if (!parentEntry) return;

    std::vector<std::size_t> ranks;
    NodeIds order;
    for (const Child& child : children) {
        const PrefabSnapshot::Entry* entry = child.inherited ? snapshot->find(getTargetId(child.id)) : nullptr;
        if (child.inherited && !entry) continue;
        ranks.push_back(snapshot->getDefaultChildRank(*parentEntry, entry));
        order.push_back(child.id);
    }
    getOverrides(parent.id()).children = std::ranges::is_sorted(ranks) ? NodeIds{} : order;
}

EditBatch EditBuilder::finish(std::string label, NodeIds created)
{
    EditBatch batch{std::move(label), {}, std::move(created)};
    for (auto& [path, edit] : m_sets)
        batch.edits.emplace_back(std::move(edit));
    if (!m_components.items.empty()) batch.edits.emplace_back(std::move(m_components));
    // An override may name a node that is not added yet or is about to be removed; it is temporarily an orphan.
    SetOverridesEdit overrides;
    for (auto& [id, value] : m_overrides)
        overrides.items.push_back({id, std::move(value)});
    if (!overrides.items.empty()) batch.edits.emplace_back(std::move(overrides));
    std::ranges::move(m_structure, std::back_inserter(batch.edits));
    return batch;
}

std::vector<const Node*> resolveNodes(const Scene& scene, std::span<const NodeId> ids)
{
    std::vector<const Node*> nodes = scene.findAll(ids);
    for (std::size_t i = 0; i < ids.size(); ++i)
        if (!nodes[i] || (!scene.instances().empty() && !nodes[i]->presentInHierarchy())) scene.require(ids[i]).value();
    return nodes;
}

std::vector<const Node*> resolveSubtreeRoots(const Scene& scene, std::span<const NodeId> ids)
{
    std::vector<const Node*> nodes = scene.findAll(ids);
    // An added node that is hidden with its parent, or orphaned, can still be moved elsewhere or deleted.
    for (std::size_t i = 0; i < ids.size(); ++i)
        if (!nodes[i] || nodes[i]->isInherited()) scene.require(ids[i]).value();
    nodes = getSubtreeRoots(std::move(nodes));
    if (!nodes.empty() && !nodes.front()->parent())
        throw Error{TranslatableString::tr("this cannot be done to the root, \"%1\"").arg(nodes.front()->id())};
    return nodes;
}

std::string describeNodes(std::span<const Node* const> nodes)
{
    return nodes.size() == 1 ? getDisplayName(*nodes.front()) : TranslatableString::tr("%1 nodes").arg(nodes.size());
}

} // namespace diorama
