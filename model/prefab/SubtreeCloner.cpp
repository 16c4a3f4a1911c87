#include "model/prefab/SubtreeCloner.h"

#include "model/scene/PropertyPath.h"

namespace diorama {

Node::Ptr SubtreeCloner::copy(const Node& root, Unpack unpack)
{
    m_unpackedInstance = unpack == Unpack::All ? &root : nullptr;
    return copyAsNonInherited(root, unpack == Unpack::Nothing ? 0 : 1);
}

NodeId SubtreeCloner::findCopyId(const NodeId& id) const
{
    if (const auto found = m_ids.find(id); found != m_ids.end()) return found->second;
    // A node that is currently missing from its prefab maps to the same target in its instance's copy.
    const auto instance = m_ids.find(NodeId{getInstanceId(id)});
    return instance == m_ids.end() ? NodeId{} : joinId(instance->second, getTargetId(id));
}

IdMap SubtreeCloner::createCopyIdMap() const
{
    return [this](const NodeId& id) {
        NodeId copied = findCopyId(id);
        return copied.empty() ? id : copied;
    };
}

Node::Ptr SubtreeCloner::copyAsNonInherited(const Node& node, std::size_t firstLayer)
{
    Node::Ptr copy = node.cloneAs(m_policy(node));
    m_ids.emplace(node.id(), copy->id());
    std::optional<Link> link;
    if (const Node* instance = findOwningInstance(node); instance && instance != m_unpackedInstance) {
        const std::vector<OverrideLayer> layers = getOverrideLayers(node);
        for (std::size_t i = firstLayer; i < layers.size() && !link; ++i)
            if (layers[i].node->link()) link = Link{&node, copy.get(), i, layers[i].node};
    }
    if (link) m_linkStack.push_back(&*link);
    copyChildren(node, [&]() -> Node& { return *copy; });
    if (!link) return copy;

    m_linkStack.pop_back();
    const PrefabLink& original = *link->definition->link();
    copy->setLink(std::make_unique<PrefabLink>(PrefabLink{original.source, original.overrides, original.base}));
    if (link->layer > 0) deriveOverrides(*link);
    return copy;
}

void SubtreeCloner::copyChildren(const Node& node, const std::function<Node&()>& getParentCopy)
{
    for (const Node& child : node.children()) {
        if (child.isInherited() && tryMapInheritedNode(child)) continue;
        if (child.isPresent() && !(m_excludesReparentedNodes && child.isInherited()))
            getParentCopy().add(copyAsNonInherited(child, 0));
    }
}

bool SubtreeCloner::tryMapInheritedNode(const Node& node)
{
    for (Link* link : m_linkStack | std::views::reverse) {
        if (!hasPathPrefix(node.id(), link->original->id(), '/')) continue;
        const std::vector<OverrideLayer> layers =
            link->layer == 0 ? std::vector<OverrideLayer>{{&node, link->definition}} : getOverrideLayers(node);
        if (link->layer >= layers.size() || layers[link->layer].instance != link->definition) continue;

        const std::string target{layers[link->layer].target()};
        const NodeId id = joinId(link->copy->id(), target);
        link->inheritedNodes.emplace(target, &node);
        m_ids.emplace(node.id(), id);
        Node* placeholder = nullptr;
        copyChildren(node, [&]() -> Node& {
            if (!placeholder) placeholder = &addPlaceholderNode(*link->copy, id);
            return *placeholder;
        });
        return true;
    }
    return false;
}

void SubtreeCloner::deriveOverrides(const Link& link) const
{
    Overrides& overrides = link.copy->link()->overrides;
    const PrefabSnapshot* snapshot = link.definition->link()->snapshot.get();
    if (!snapshot) return;
    overrides.clear();
    for (const PrefabSnapshot::Entry& entry : snapshot->entries()) {
        const auto findOriginal = [&](const std::string& target) -> const Node* {
            const auto found = link.inheritedNodes.find(target);
            if (found != link.inheritedNodes.end()) return found->second;
            return target == rootTarget ? link.original : nullptr;
        };
        NodeOverrides derived;
        if (const Node* node = findOriginal(entry.target))
            derived = computeOverrides(link, entry, *node);
        else
            derived.removed = findOriginal(snapshot->entries()[entry.parent].target) != nullptr;
        if (!derived.empty()) overrides.emplace(entry.target, std::move(derived));
    }
}

NodeOverrides SubtreeCloner::computeOverrides(const Link& link, const PrefabSnapshot::Entry& entry,
                                              const Node& node) const
{
    // The layers determine which properties are overridden; the resolved values come from `node`.
    const bool isRoot = &node == link.original;
    NodeOverrides result;
    std::set<std::string, std::less<>> added;

    const std::vector<OverrideLayer> layers = getOverrideLayers(node);
    for (const OverrideLayer& layer : std::span{layers}.first(link.layer + 1)) {
        for (const auto& component : layer.overrides().addedComponents)
            added.insert(component->id());
        for (const auto& [path, value] : layer.overrides().values) {
            const Result<PropertyAddress> address = locateProperty(node, path);
            if (address && !(isRoot && isTransformPath(path))) result.values[path] = address->get();
        }
        result.usesModelPivot = result.usesModelPivot || (!isRoot && layer.overrides().usesModelPivot);
    }
    for (const Component& component : entry.node->components())
        if (!node.componentById(component.id())) result.removedComponents.insert(component.id());
    for (const Component& component : node.components()) {
        if (!added.contains(component.id())) continue;
        result.addedComponents.push_back(component.clone());
        result.eraseValues(component.id());
    }

    const PrefabSnapshot& snapshot = *link.definition->link()->snapshot;
    const auto& entries = snapshot.entries();
    result.removed = !isRoot && !node.isPresent();
    if (!isRoot && findCopyId(node.parent()->id()) != joinId(link.copy->id(), entries[entry.parent].target))
        result.parent = node.parent()->id();
    // With no override, the prefab's own children come first and in its order.
    std::vector<std::size_t> ranks;
    NodeIds children;
    for (const Node& child : node.children()) {
        const NodeId id = findCopyId(child.id());
        if (id.empty() || child.presence() == Presence::Missing) continue;
        const PrefabSnapshot::Entry* listed =
            getInstanceId(id) == link.copy->id() ? snapshot.find(getTargetId(id)) : nullptr;
        ranks.push_back(snapshot.getDefaultChildRank(entry, listed));
        children.push_back(child.id());
    }
    if (!std::ranges::is_sorted(ranks)) result.children = std::move(children);
    return result;
}

} // namespace diorama
