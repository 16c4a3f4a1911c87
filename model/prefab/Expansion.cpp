#include "model/prefab/Expansion.h"

#include "model/core/Limits.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/References.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Traversal.h"

#include <unordered_set>

namespace diorama {
namespace {

/// Moves the values of fields and types that the project has renamed to their current paths.
void applyFieldRenames(const Node& node, NodeOverrides& overrides)
{
    std::vector<std::pair<std::string, std::string>> renames;
    for (const std::string& path : std::views::keys(overrides.values)) {
        const std::size_t dot = path.find('.');
        const Component* component = dot == std::string::npos ? nullptr : node.findComponent(path.substr(0, dot));
        if (!component || component->type().builtin) continue;
        if (std::string current =
                joinPath(component->id(), applyPropertyRename(component->type().properties, path.substr(dot + 1)));
            current != path)
            renames.emplace_back(path, std::move(current));
    }
    for (const auto& [former, current] : renames)
        if (!overrides.values.contains(current)) overrides.values[current] = overrides.values.extract(former).mapped();
}

void applyTypeRenames(const Node& node, NodeOverrides& overrides)
{
    for (const std::string& id : auto{overrides.removedComponents}) {
        if (const Component* component = node.findComponent(id); component && component->id() != id) {
            overrides.removedComponents.erase(id);
            overrides.removedComponents.insert(component->id());
        }
    }
}

void applyOverrides(Node& node, NodeOverrides& overrides, const std::filesystem::path& base)
{
    applyTypeRenames(node, overrides);
    for (const std::string& id : overrides.removedComponents)
        node.removeComponent(id);
    for (const auto& component : overrides.addedComponents) {
        node.removeComponent(component->id());
        node.addComponent(component->clone());
    }
    applyFieldRenames(node, overrides);
    for (auto& [path, value] : overrides.values) {
        const Result<PropertyAddress> address = locateOverride(node, path);

        const Result<Value> accepted = address ? address->accept(value, base) : address.error();
        if (!accepted) continue; // an orphan: kept, and reported by validation
        address->set(node, accepted.value());
        // Store the typed value, so that its asset paths and node references are recognised.
        value = address->get();
    }
}

/// Keeps the meaning of transform overrides that were made without the pivot of `source`, by overriding the pivot too.
void migratePivotOverrides(const Node& instance, const Node& source, NodeOverrides& overrides)
{
    if (overrides.usesModelPivot || !hasModelPivot(instance, source) || !overrides.hasTransformValues()) return;
    overrides.usesModelPivot = true;
    overrides.values.try_emplace("origin", glm::vec3{0});
    if (overrides.values.contains("position")) return;
    const glm::vec3 position = roundPosition(source.transform().matrix()[3]);
    for (int axis = 0; const char* path : {"position.x", "position.y", "position.z"})
        overrides.values.try_emplace(path, position[axis++]);
}

/// Sets the properties of `node` from `source` and the overrides for `target`. `source` is null in a placeholder.
void deriveNode(Node& node, Node& instance, const Node* source, std::string_view target)
{
    static const Node defaultNode;
    PrefabLink& link = *instance.link();
    const Transform localTransform = node.transform();
    node.assignProperties(source ? *source : defaultNode);
    if (&node == &instance)
        node.setTransform(localTransform);
    else
        node.copyUnknownKeys(*source);
    for (Component& component : node.components()) {
        if (component.type().hasReferences)
            remapReferences(component,
                            [&](const NodeId& id) { return joinId(instance.id(), link.snapshot->getTarget(id)); });
    }
    const auto found = link.overrides.find(target);
    if (found == link.overrides.end()) return;
    if (source && &node != &instance) migratePivotOverrides(instance, *source, found->second);
    applyOverrides(node, found->second, link.base.str());
}

/// Computes the parent and the index of each node of an instance, and moves the nodes that differ.
class InstanceStructureUpdater {
public:
    InstanceStructureUpdater(Node& instance, SceneChangeSet& changes)
        : m_instance{instance}, m_link{*instance.link()}, m_scene{*instance.scene()}, m_changes{changes},
          m_entries{m_link.snapshot ? std::span{m_link.snapshot->entries()} : std::span<const PrefabSnapshot::Entry>{}}
    {
    }

    void run()
    {
        findOrCreateNodes();
        if (matchesPrefabStructure()) return;
        chooseParents();
        markMissingNodes();
        moveNodes();
        for (Node* missingNode : m_missingNodes) {
            if (missingNode->childCount() > 0) continue;
            m_changes.subtrees.push_back(missingNode);
            m_changes.discarded.push_back(missingNode->parent()->detach(missingNode));
            m_changes.structure = true;
        }
    }

private:
    void findOrCreateNodes()
    {
        m_nodes.reserve(m_entries.size());
        m_nodes.push_back(&m_instance);
        // A new instance has no nodes to look up, and the caller records its entire subtree as added.
        const bool isNewInstance = m_instance.childCount() == 0;
        for (std::size_t i = 1; i < m_entries.size(); ++i) {
            const PrefabSnapshot::Entry& entry = m_entries[i];
            Node& parent = *m_nodes[entry.parent];
            Node* node = isNewInstance ? nullptr : findNode(parent, entry);
            if (!node) {
                Node::Ptr newNode = Node::create({.id = joinId(m_instance.id(), entry.target)});
                deriveNode(*newNode, m_instance, entry.node, entry.target);
                node = parent.add(std::move(newNode));
                if (!isNewInstance || entry.parent == 0) m_changes.added.push_back(node);
                m_changes.structure = true;
            } else if (node->presence() == Presence::Missing) {
                m_changes.modify(*node, [&] { deriveNode(*node, m_instance, entry.node, entry.target); });
            }
            setPresence(*node, m_link.getOverrides(entry.target).removed ? Presence::Removed : Presence::Present);
            m_nodes.push_back(node);
        }
    }

    Node* findNode(Node& parent, const PrefabSnapshot::Entry& entry)
    {
        // The node usually has the same index as in the prefab, which is faster to check than a lookup by id.
        if (const std::size_t index = entry.node->index(); index < parent.childCount()) {
            Node& candidate = parent.child(index);
            if (candidate.isInherited() && getTargetId(candidate.id()) == entry.target &&
                isInheritedFromInstance(candidate))
                return &candidate;
        }
        return m_scene.find(joinId(m_instance.id(), entry.target));
    }

    [[nodiscard]] bool isInheritedFromInstance(const Node& node) const
    {
        return node.isInherited() && hasPathPrefix(node.id(), m_instance.id(), '/');
    }

    void setPresence(Node& node, Presence presence)
    {
        if (node.presence() == presence) return;
        node.setPresence(presence);
        m_changes.subtrees.push_back(&node);
        m_changes.structure = true;
    }

    /// Whether the subtree has the prefab's structure, and no override changes a parent or a child order.
    [[nodiscard]] bool matchesPrefabStructure() const
    {
        const auto changesStructure = [](const auto& entry) {
            return !entry.second.parent.empty() || !entry.second.children.empty();
        };
        if (m_entries.empty() || std::ranges::any_of(m_link.overrides, changesStructure)) return false;
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            const auto isSameNode = [this](const Node& child, std::size_t index) { return &child == m_nodes[index]; };
            if (!std::ranges::equal(std::as_const(*m_nodes[i]).children(), m_entries[i].children, isSameNode))
                return false;
        }
        return true;
    }

    void chooseParents()
    {
        std::vector<std::size_t> moved;
        for (std::size_t i = 1; i < m_entries.size(); ++i)
            m_parents[m_nodes[i]] = m_nodes[m_entries[i].parent];
        for (std::size_t i = 1; i < m_entries.size(); ++i) {
            const NodeId& parentId = m_link.getOverrides(m_entries[i].target).parent;
            if (Node* parent = parentId.empty() ? nullptr : m_scene.find(parentId)) {
                m_parents[m_nodes[i]] = parent;
                moved.push_back(i);
            }
        }
        // A parent override that leaves the instance or forms a cycle is an orphan. Dropping one can invalidate
        // another.
        for (;;) {
            const auto invalid =
                std::ranges::find_if(moved, [this](std::size_t i) { return !isConnectedToInstance(m_nodes[i]); });
            if (invalid == moved.end()) return;
            m_parents[m_nodes[*invalid]] = m_nodes[m_entries[*invalid].parent];
            moved.erase(invalid);
        }
    }

    [[nodiscard]] bool isConnectedToInstance(Node* node) const
    {
        for (std::size_t depth = m_instance.depth(); node && depth <= limits::treeDepth; ++depth) {
            if (node == &m_instance) return true;
            const auto chosen = m_parents.find(node);
            // The chain must not pass through a missing node, or another instance, which orders its own children.
            if (chosen == m_parents.end() && (node->isInherited() || node->link())) return false;
            node = chosen == m_parents.end() ? node->parent() : chosen->second;
        }
        return false;
    }

    /// Marks the nodes that the prefab no longer has as missing. Those with added children remain as placeholders.
    void markMissingNodes()
    {
        walk(m_instance, [this](Node& node) {
            if (isInheritedFromInstance(node) && !m_parents.contains(&node)) m_missingNodes.push_back(&node);
        });
        std::ranges::sort(m_missingNodes, {}, &Node::id);
        for (Node* missingNode : m_missingNodes) {
            if (missingNode->presence() != Presence::Missing)
                m_changes.modify(*missingNode, [&] { missingNode->assignProperties(Node{}); });
            setPresence(*missingNode, Presence::Missing);
            m_parents[missingNode] = &m_instance;
        }
    }

    void moveNodes()
    {
        std::unordered_map<Node*, std::vector<Node*>> childrenByParent;
        for (const bool hasDefaultParent : {true, false}) {
            for (std::size_t i = 1; i < m_entries.size(); ++i) {
                Node* parent = m_parents[m_nodes[i]];
                if (hasDefaultParent == (parent == m_nodes[m_entries[i].parent]))
                    childrenByParent[parent].push_back(m_nodes[i]);
            }
        }
        childrenByParent.try_emplace(&m_instance);
        std::vector<Node::Move> moves;
        // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
        for (auto& [parent, children] : childrenByParent) {
            for (Node& child : parent->children())
                if (!isInheritedFromInstance(child)) children.push_back(&child);
            if (parent == &m_instance || isInheritedFromInstance(*parent))
                applyOrder(children, m_link.getOverrides(getTargetId(parent->id())).children);
            if (parent == &m_instance) children.insert(children.end(), m_missingNodes.begin(), m_missingNodes.end());
            if (std::ranges::equal(parent->children(), children, {}, [](Node& child) { return &child; })) continue;
            for (std::size_t index = 0; Node* child : children)
                moves.push_back({child, parent, index++});
        }
        for (const Node::Move& move : moves)
            if (move.node->parent() != move.parent) m_changes.subtrees.push_back(move.node);
        m_changes.structure = m_changes.structure || !moves.empty();
        Node::moveAll(moves);
    }

    Node& m_instance;
    const PrefabLink& m_link;
    Scene& m_scene;
    SceneChangeSet& m_changes;
    std::span<const PrefabSnapshot::Entry> m_entries;
    std::vector<Node*> m_nodes; ///< one for each entry
    std::unordered_map<Node*, Node*> m_parents;
    std::vector<Node*> m_missingNodes;
};

} // namespace

void expandPrefabInstance(Node& instance, std::shared_ptr<const PrefabSnapshot> snapshot, SceneChangeSet& changes)
{
    PrefabLink& link = *instance.link();
    if (snapshot && snapshot == link.snapshot) return;
    const bool isIncremental = snapshot && snapshot->isSuccessorOf(link.snapshot.get());
    link.snapshot = std::move(snapshot);
    if (isIncremental) {
        for (const std::size_t index : link.snapshot->changedEntries())
            refreshNode(instance, link.snapshot->entries()[index].target, changes);
        if (link.snapshot->structureChanged()) refreshStructure(instance, changes);
        return;
    }
    refreshNode(instance, rootTarget, changes);
    if (link.snapshot && instance.childCount() > 0) {
        for (const PrefabSnapshot::Entry& entry : link.snapshot->entries() | std::views::drop(1))
            refreshNode(instance, entry.target, changes);
    }
    refreshStructure(instance, changes);
}

void refreshNode(Node& instance, std::string_view target, SceneChangeSet& changes)
{
    const auto& snapshot = instance.link()->snapshot;
    const PrefabSnapshot::Entry* entry = snapshot ? snapshot->find(target) : nullptr;
    Node* node = target == rootTarget ? &instance : instance.scene()->find(joinId(instance.id(), target));
    if (node && (entry || node == &instance))
        changes.modify(*node, [&] { deriveNode(*node, instance, entry ? entry->node : nullptr, target); });
}

void refreshStructure(Node& instance, SceneChangeSet& changes) { InstanceStructureUpdater{instance, changes}.run(); }

void applyOrder(std::vector<Node*>& children, const NodeIds& listed)
{
    if (listed.empty()) return;
    std::unordered_map<std::string_view, std::size_t> ranks;
    for (const NodeId& id : listed)
        ranks.emplace(id, ranks.size());
    const auto isListed = [&](const Node* node) { return ranks.contains(node->id()); };
    const auto isAdded = [](const Node* node) { return !node->isInherited(); };

    std::vector<Node*> addedNodes;
    std::vector<Node*> sorted;
    std::ranges::copy_if(children, std::back_inserter(addedNodes), isAdded);
    std::ranges::copy_if(children, std::back_inserter(sorted), isListed);
    std::ranges::sort(sorted, {}, [&](const Node* node) { return ranks[node->id()]; });
    for (auto next = sorted.begin(); Node*& child : children)
        if (isListed(child)) child = *next++;
    for (auto next = addedNodes.begin(); Node*& child : children)
        if (isAdded(child)) child = *next++;
}

} // namespace diorama
