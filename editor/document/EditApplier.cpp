#include "editor/document/EditApplier.h"

#include "model/core/Limits.h"
#include "model/prefab/Expansion.h"
#include "model/prefab/RenamedIds.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PropertyPath.h"

#include <set>

namespace diorama {
namespace {

/// Each `apply` checks its whole edit first and throws before it changes anything.
class EditApplier {
public:
    EditApplier(Scene& scene, PrefabResolver& prefabs, SceneChangeSet& changes)
        : m_scene{scene}, m_prefabs{prefabs}, m_changes{changes}
    {
    }

    std::optional<Edit> operator()(AddEdit& edit)
    {
        resolveRenamedParents(edit.items);
        checkNewNodes(edit);
        std::unordered_map<Node*, std::vector<Node::Insertion>> byParent;
        std::vector<Node*> subtreeRoots;
        RemoveEdit inverse;
        for (AddEdit::Item& item : edit.items) {
            subtreeRoots.push_back(item.subtree.get());
            inverse.nodes.push_back(item.subtree->id());
            byParent[&getOrCreateParent(item.destination)].push_back({std::move(item.subtree), item.destination.index});
        }
        // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
        for (auto& [parent, insertions] : byParent)
            isolateLocalChildren(*parent);
        // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
        for (auto& [parent, insertions] : byParent)
            parent->insertAll(std::move(insertions));
        for (Node* subtreeRoot : subtreeRoots) {
            m_changes.added.push_back(subtreeRoot);
            if (m_scene.instances().empty()) continue;
            walk(*subtreeRoot, [this](Node& node) {
                if (node.link()) m_prefabs.expandPrefabInstance(node, m_changes);
            });
        }
        return finishStructure(subtreeRoots.empty(), std::move(inverse));
    }

    std::optional<Edit> operator()(RemoveEdit& edit)
    {
        const std::vector<Node*> nodes = requireDetachableNodes(edit.nodes);
        AddEdit inverse;
        inverse.items.reserve(nodes.size());
        for (Node* node : nodes)
            isolateLocalChildren(*node->parent());
        for (const Node* node : nodes)
            inverse.items.push_back({nullptr, {node->parent()->id(), node->index()}});
        for (std::size_t i = 0; Node::Ptr& detached : Node::detachAll(nodes)) {
            m_changes.subtrees.push_back(detached.get());
            inverse.items[i++].subtree = std::move(detached);
        }
        return finishStructure(nodes.empty(), std::move(inverse));
    }

    std::optional<Edit> operator()(DetachEdit& edit)
    {
        const std::vector<Node*> nodes =
            requireDetachableNodes(edit.items | std::views::transform(&DetachEdit::Item::node));
        resolveRenamedParents(edit.items);
        std::vector<Node::Move> moves;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            checkMove(*nodes[i], getAnchor(edit.items[i].destination));
        moves.reserve(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i)
            moves.push_back({nodes[i], &getOrCreateParent(edit.items[i].destination), edit.items[i].destination.index});
        for (const Node::Move& move : moves) {
            isolateLocalChildren(*move.node->parent());
            isolateLocalChildren(*move.parent);
        }
        DetachEdit inverse;
        bool reparented = false;
        for (const Node::Move& move : moves) {
            inverse.items.push_back({move.node->id(), {move.node->parent()->id(), move.node->index()}});
            if (move.node->parent() == move.parent) continue;
            m_changes.subtrees.push_back(move.node);
            reparented = true;
        }
        Node::moveAll(moves);
        const auto hasSameIndex = [](const Node* node, const DetachEdit::Item& inverseItem) {
            return node->index() == inverseItem.destination.index;
        };
        const bool isNoOp = !reparented && std::ranges::equal(nodes, inverse.items, hasSameIndex);
        return finishStructure(isNoOp, std::move(inverse));
    }

    std::optional<Edit> operator()(SetEdit& edit)
    {
        std::vector<std::pair<Node*, PropertyAddress>> targets;
        targets.reserve(edit.items.size());
        const Property* nodeProperty = findProperty(nodeProperties(), edit.path);
        const bool isTransformEdit = nodeProperty && isTransformPath(edit.path);
        for (Node* node : requireLocalNodes(edit.items | std::views::transform(&SetEdit::Item::node))) {
            if (node->link() && !isTransformEdit) throw createOutdatedError(node->id());
            targets.emplace_back(node, nodeProperty ? PropertyAddress{nodeProperty, node}
                                                    : locateProperty(*node, edit.path).value());
            // The project may have given the field another type since the step was made.
            if (const PropertyAddress& address = targets.back().second;
                !nodeProperty && !static_cast<const Component*>(address.owner)->type().builtin) {
                Value& value = edit.items[targets.size() - 1].value;
                value = address.accept(value).value();
            }
        }
        SetEdit inverse{edit.path, {}};
        inverse.items.reserve(targets.size());
        for (std::size_t i = 0; i < targets.size(); ++i) {
            Node& node = *targets[i].first;
            const PropertyAddress& address = targets[i].second;
            Value old = address.get();
            if (old == edit.items[i].value) continue;
            const auto store = [&] { address.set(node, edit.items[i].value); };
            if (isTransformEdit) {
                store();
                m_changes.nodes.push_back(&node);
                m_changes.transformed.push_back(&node);
            } else {
                m_changes.modify(node, store);
            }
            inverse.items.push_back({node.id(), std::move(old)});
        }
        return reverseItems(std::move(inverse));
    }

    std::optional<Edit> operator()(SetComponentEdit& edit)
    {
        for (const SetComponentEdit::Item& item : edit.items)
            if (requireLocalNode(item.node).link()) throw createOutdatedError(item.node);
        SetComponentEdit inverse;
        for (SetComponentEdit::Item& item : edit.items) {
            Node& node = requireLocalNode(item.node);
            m_changes.modify(node, [&] {
                const std::size_t index = node.componentIndex(item.id);
                inverse.items.push_back({item.node, item.id, node.removeComponent(item.id), index});
                if (item.component) node.addComponent(std::move(item.component), item.index);
            });
        }
        return reverseItems(std::move(inverse));
    }

    std::optional<Edit> operator()(SetOverridesEdit& edit)
    {
        for (const SetOverridesEdit::Item& item : edit.items)
            if (!requireLocalNode(getInstanceId(item.node)).link()) throw createOutdatedError(item.node);
        SetOverridesEdit inverse;
        for (SetOverridesEdit::Item& item : edit.items) {
            Node& instance = requireLocalNode(getInstanceId(item.node));
            if (edit.resolvesRenames && !instance.link()->overrides.contains(getTargetId(item.node)))
                item.node = resolveRenamedId(m_scene, item.node);
            const std::string target{getTargetId(item.node)};
            NodeOverrides old = instance.link()->getOverrides(target);
            const NodeOverrides& newOverrides = item.overrides;
            if (old == newOverrides) continue;
            if (std::tie(old.removed, old.parent, old.children) !=
                std::tie(newOverrides.removed, newOverrides.parent, newOverrides.children))
                m_staleInstances.insert(&instance);
            if (newOverrides.empty())
                instance.link()->overrides.erase(target);
            else
                instance.link()->overrides[target] = std::move(item.overrides);
            refreshNode(instance, target, m_changes);
            m_changes.nodes.push_back(&instance);
            m_changes.values = true;
            inverse.items.push_back({item.node, std::move(old)});
        }
        restoreInstanceStructure();
        return reverseItems(std::move(inverse));
    }

    std::optional<Edit> operator()(SetContentsEdit& edit)
    {
        const std::vector<Node*> nodes = requireLocalNodes(edit.nodes | std::views::transform(&Node::id));
        SetContentsEdit inverse;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Node& node = *nodes[i];
            inverse.nodes.push_back(node.cloneAs(node.id()));
            m_changes.modify(node, [&] {
                if (node.link())
                    node.setTransform(edit.nodes[i]->transform());
                else
                    node.assignProperties(*edit.nodes[i]);
                node.copyUnknownKeys(*edit.nodes[i]);
            });
        }
        return nodes.empty() ? std::nullopt : std::optional<Edit>{std::move(inverse)};
    }

    std::optional<Edit> operator()(SetFileKeysEdit& edit)
    {
        if (m_scene.unknownKeys() == edit.keys.unknownKeys()) return std::nullopt;
        SetFileKeysEdit inverse{m_scene};
        m_changes.modify(m_scene.root(), [&] { m_scene.copyUnknownKeys(edit.keys); });
        return inverse;
    }

private:
    static Error createOutdatedError(std::string_view id)
    {
        return Error{TranslatableString::tr("node \"%1\" has changed since this step was made").arg(id)};
    }

    Node& requireLocalNode(std::string_view id)
    {
        Node* node = m_scene.find(id);
        if (!node || node->isInherited()) throw createOutdatedError(id);
        return *node;
    }

    template <class Ids> std::vector<Node*> requireLocalNodes(const Ids& ids)
    {
        std::vector<Node*> nodes = m_scene.findAll(ids);
        for (auto id = ids.begin(); const Node* node : nodes) {
            if (!node || node->isInherited()) throw createOutdatedError(*id);
            ++id;
        }
        return nodes;
    }

    template <class Ids> std::vector<Node*> requireDetachableNodes(const Ids& ids)
    {
        std::vector<Node*> nodes = requireLocalNodes(ids);
        if (std::ranges::find(nodes, &m_scene.root()) != nodes.end()) throw createOutdatedError(m_scene.root().id());
        return nodes;
    }

    /// An edit from the history may name a parent by an id that its prefab has changed since.
    template <class Item> void resolveRenamedParents(std::vector<Item>& items) const
    {
        for (Item& item : items)
            if (item.destination.parent.contains('/'))
                item.destination.parent = resolveRenamedId(m_scene, item.destination.parent);
    }

    /// The parent of `destination` or, if that is a missing inherited node, its instance.
    Node& getAnchor(const InsertionPoint& destination)
    {
        if (Node* parent = m_scene.find(destination.parent)) return *parent;
        Node& instance = requireLocalNode(getInstanceId(destination.parent));
        if (!instance.link()) throw createOutdatedError(destination.parent);
        return instance;
    }

    Node& getOrCreateParent(const InsertionPoint& destination)
    {
        Node& anchor = getAnchor(destination);
        return anchor.id() == destination.parent ? anchor : addPlaceholderNode(anchor, destination.parent);
    }

    static void checkDepth(const Node& parent, std::size_t height)
    {
        if (parent.depth() + 1 + height > limits::treeDepth)
            throw Error{
                TranslatableString::tr("the tree would be deeper than the limit of %1 levels").arg(limits::treeDepth)};
    }

    static void checkMove(const Node& node, const Node& parent)
    {
        // Follows the parents stored in the file: an override that would create a cycle becomes an orphan instead.
        for (const Node* ancestor = &parent; ancestor;
             ancestor = ancestor->isInherited() ? findOwningInstance(*ancestor) : ancestor->parent())
            if (ancestor == &node) throw createOutdatedError(node.id());
        if (parent.depth() >= node.depth()) checkDepth(parent, measureSubtree(node).height);
    }

    void checkNewNodes(const AddEdit& edit)
    {
        std::size_t count = m_scene.nodeCount();
        for (const AddEdit::Item& item : edit.items)
            checkDepth(getAnchor(item.destination), checkSubtree(*item.subtree, count));
        if (count > limits::nodes)
            throw Error{
                TranslatableString::tr("the scene would have more nodes than the limit of %1").arg(limits::nodes)};
    }

    /// Returns the height that the subtree will have.
    std::size_t checkSubtree(const Node& node, std::size_t& count)
    {
        if (m_scene.find(node.id()))
            throw Error{TranslatableString::tr("the id \"%1\" is already in use").arg(node.id())};
        if (!node.transform().isFinite())
            throw Error{
                TranslatableString::tr("\"%1\" would be too large or too far away for 32-bit floats").arg(node.id())};
        const TreeSize size = node.link() ? m_prefabs.loadAndValidatePrefab(node.link()->source).value() : TreeSize{};
        if (!node.isInherited()) count += size.nodes;
        std::size_t height = size.height;
        for (const Node& child : node.children())
            height = std::max(height, checkSubtree(child, count) + 1);
        return height;
    }

    /// Moves inherited children to the end and reparented inherited nodes back to their instances, so that indices
    /// count only local nodes and no inherited node leaves its instance inside a local subtree.
    /// `restoreInstanceStructure` reverts this.
    void isolateLocalChildren(Node& parent)
    {
        if (m_scene.instances().empty() || !m_isolatedParents.insert(&parent).second) return;
        for (Node* ancestor = &parent; ancestor; ancestor = ancestor->parent()) {
            if (!ancestor->link() || !m_staleInstances.insert(ancestor).second) continue;
            for (const auto& [target, overrides] : ancestor->link()->overrides) {
                Node* moved = overrides.parent.empty() ? nullptr : m_scene.find(joinId(ancestor->id(), target));
                if (!moved) continue;
                Node::moveAll(std::array{Node::Move{moved, ancestor}});
                m_changes.subtrees.push_back(moved);
            }
        }
        if (!parent.link() && !parent.isInherited()) return;
        std::vector<Node::Move> moves;
        for (Node& child : parent.children())
            if (child.isInherited()) moves.push_back({&child, &parent});
        Node::moveAll(moves);
    }

    void restoreInstanceStructure()
    {
        for (Node* instance : std::exchange(m_staleInstances, {}))
            refreshStructure(*instance, m_changes);
        m_isolatedParents.clear();
    }

    std::optional<Edit> finishStructure(bool isNoOp, Edit inverse)
    {
        restoreInstanceStructure();
        if (isNoOp) return std::nullopt;
        m_changes.structure = true;
        return inverse;
    }

    template <class Inverse> static std::optional<Edit> reverseItems(Inverse inverse)
    {
        if (inverse.items.empty()) return std::nullopt;
        std::ranges::reverse(inverse.items);
        return Edit{std::move(inverse)};
    }

    Scene& m_scene;
    PrefabResolver& m_prefabs;
    SceneChangeSet& m_changes;
    std::unordered_set<Node*> m_isolatedParents;
    std::unordered_set<Node*> m_staleInstances;
};

} // namespace

std::size_t getLocalIndex(const Node& node)
{
    const Node& parent = *node.parent();
    if (!findAncestor(&parent, [](const Node& ancestor) { return ancestor.link() != nullptr; })) return node.index();
    return static_cast<std::size_t>(
        std::ranges::count(parent.children() | std::views::take(node.index()), false, &Node::isInherited));
}

Result<Edits> applyEdits(Scene& scene, Edits& edits, PrefabResolver& prefabs, SceneChangeSet& changes)
{
    EditApplier applier{scene, prefabs, changes};
    std::vector<std::optional<Edit>> inverses;
    const Result<> applied = catchError([&] {
        for (Edit& edit : edits)
            inverses.push_back(std::visit(applier, edit));
    });
    Edits inverse;
    for (std::size_t i = inverses.size(); i-- > 0;) {
        std::optional<Edit>& edit = inverses[i];
        if (edit && applied)
            inverse.push_back(std::move(*edit));
        else if (edit)
            edits[i] = std::visit(applier, *edit).value_or(RemoveEdit{});
    }
    if (!applied) return applied.error();
    return inverse;
}

void discardEdits(Edits edits, SceneChangeSet& changes)
{
    for (Edit& edit : edits) {
        if (auto* add = std::get_if<AddEdit>(&edit)) {
            for (AddEdit::Item& item : add->items)
                if (item.subtree) changes.discarded.push_back(std::move(item.subtree));
        }
    }
}

} // namespace diorama
