#include "editor/operations/OrphanOperations.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/OverrideList.h"
#include "model/prefab/References.h"
#include "model/queries/UnusedKeys.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

bool isMissingNode(const Scene& scene, const NodeId& id)
{
    const Node* node = scene.find(id);
    return !node || node->presence() == Presence::Missing;
}

/// Removes from `copy` the unknown keys that are errors. Returns whether there were any.
bool discardInvalidKeys(PropertyOwner& copy, std::span<const Property> properties,
                        std::span<const std::string_view> otherKeys = {})
{
    bool changed = false;
    for (const UnusedKey& unused : findUnusedKeys(copy, properties, otherKeys)) {
        if (unused.severity != Severity::Error) continue;
        copy.setUnknownKey(unused.key, std::nullopt);
        changed = true;
    }
    return changed;
}

std::unique_ptr<Component> cloneWithoutInvalidKeys(const Component& component)
{
    if (component.type().isPlaceholder || component.unknownKeys().empty()) return nullptr;
    std::unique_ptr<Component> copy = component.clone();
    return discardInvalidKeys(*copy, component.type().properties) ? std::move(copy) : nullptr;
}

class OrphanDiscarder {
public:
    explicit OrphanDiscarder(const Scene& scene) : m_scene{scene}, m_edits{scene} {}

    void visitSubtree(const NodeId& id)
    {
        const Node* root = m_scene.find(id);
        const Node* instance = m_scene.find(getInstanceId(id));
        if (!root && !(instance && instance->link())) m_scene.require(id).value();
        if (id.contains('/')) {
            discardOverrides(*instance, [&](const OverrideItem& item) {
                const Node* node = m_scene.find(item.node);
                return hasPathPrefix(item.node, id, '/') || (root && root->isAncestorOf(node));
            });
        } else if (root->parent() && root->parent()->presence() == Presence::Missing) {
            discardOverrides(*findHostInstance(*root), [&](const OverrideItem& item) { return item.node == id; });
        }
        if (root) walk(*root, [this](const Node& node) { return visitNode(node); });
    }

    EditBatch finish()
    {
        m_edits.remove(resolveSubtreeRoots(m_scene, m_addedNodes), EditBuilder::ReparentedNodePolicy::RestoreParent);
        EditBatch batch = m_edits.finish(TranslatableString::tr("Discard orphans").str());
        // These replace whole nodes, so they come before the edits to single references.
        batch.edits.insert(batch.edits.begin(), std::move(m_contents));
        return batch;
    }

private:
    bool visitNode(const Node& node)
    {
        if (!node.isPresent()) return false;
        if (node.link()) discardOverrides(node, [](const OverrideItem&) { return true; });
        discardValues(node);
        forEachReference(node, [&](const std::string& path, Value value) {
            if (remapReferences(value, [this](const NodeId& id) { return m_scene.require(id) ? id : NodeId{}; }))
                m_edits.set(node, path, std::move(value), {}, EditBuilder::OverrideScope::ChangedMembers);
        });
        return true;
    }

    void discardOverrides(const Node& instance, const std::function<bool(const OverrideItem&)>& isSelected)
    {
        for (const OverrideItem& item : listOverrides(instance)) {
            if (item.orphanReason.empty() || !isSelected(item)) continue;
            if (item.kind == OverrideItem::Kind::AddedNode)
                m_addedNodes.push_back(item.node);
            else
                clearOverride(m_edits.getOverrides(item.node), item);
        }
    }

    /// A value that is inherited has to be corrected in its prefab.
    void discardValues(const Node& node)
    {
        Node::Ptr copy;
        if (!node.isInherited() && !node.unknownKeys().empty()) {
            copy = node.cloneAs(node.id());
            if (!discardInvalidKeys(*copy, nodeProperties(), structuralNodeKeys)) copy.reset();
        }
        for (const Component& component : node.components()) {
            std::unique_ptr<Component> replacement = cloneWithoutInvalidKeys(component);
            if (!replacement) continue;
            if (findOwningInstance(node)) {
                NodeOverrides& overrides = m_edits.getOverrides(node.id());
                if (const std::size_t index = overrides.findAddedComponentIndex(component.id());
                    index < overrides.addedComponents.size())
                    overrides.addedComponents[index] = std::move(replacement);
                continue;
            }
            if (!copy) copy = node.cloneAs(node.id());
            copy->removeComponent(component.id());
            copy->addComponent(std::move(replacement), node.componentIndex(component.id()));
        }
        if (copy) m_contents.nodes.push_back(std::move(copy));
    }

    const Scene& m_scene;
    EditBuilder m_edits;
    SetContentsEdit m_contents;
    NodeIds m_addedNodes;
};

} // namespace

Result<EditBatch> retargetOrphans(const Scene& scene, const NodeId& from, const NodeId& to)
{
    return catchError([&] {
        const Node& target = *scene.require(to).value();
        if (!isMissingNode(scene, from))
            throw Error{
                TranslatableString::tr("retarget: node \"%1\" exists, so nothing on it is an orphan").arg(from)};
        const IdMap toTarget = [&](const NodeId& id) {
            const NodeId mapped = hasPathPrefix(id, from, '/') ? to + id.substr(from.size()) : id;
            return mapped != id && isMissingNode(scene, id) && scene.require(mapped) ? mapped : id;
        };

        EditBuilder edits{scene};
        bool changed = false;
        walk(scene.root(), [&](const Node& node) {
            if (const PrefabLink* link = node.link()) {
                for (const auto& [name, stored] : link->overrides)
                    if (NodeOverrides overrides = stored; remapReferences(overrides, toTarget)) {
                        edits.getOverrides(joinId(node.id(), name)) = std::move(overrides);
                        changed = true;
                    }
            } else if (!node.isInherited()) {
                forEachReference(node, [&](const std::string& path, Value value) {
                    if (!remapReferences(value, toTarget)) return;
                    edits.set(node, path, std::move(value));
                    changed = true;
                });
            }
        });

        const Node* instance = from.contains('/') ? scene.find(getInstanceId(from)) : nullptr;
        static const Overrides noOverrides;
        for (const std::string& name :
             std::views::keys(instance && instance->link() ? instance->link()->overrides : noOverrides)) {
            const NodeId id = joinId(instance->id(), name);
            if (toTarget(id) == id) continue;
            if (getInstanceId(to) != instance->id())
                throw Error{TranslatableString::tr("\"%1\" is not part of the same instance").arg(to)};
            NodeOverrides orphans = std::exchange(edits.getOverrides(id), {});
            NodeOverrides& overrides = edits.getOverrides(toTarget(id));
            mergeOverrides(overrides, orphans);
            const auto isTransformOverride = [](const auto& entry) { return isTransformPath(entry.first); };
            if (!orphans.empty() ||
                (toTarget(id) == instance->id() && (overrides.removed || !overrides.parent.empty() ||
                                                    std::ranges::any_of(overrides.values, isTransformOverride))))
                throw Error{TranslatableString::tr(R"(retarget: the overrides of "%1" conflict with those of "%2")")
                                .arg(id, toTarget(id))};
            changed = true;
        }
        for (std::size_t index = 0; instance && index < instance->childCount(); ++index) {
            const Node& placeholder = instance->child(index);
            if (toTarget(placeholder.id()) == placeholder.id()) continue;
            std::vector<const Node*> addedNodes;
            for (const Node& child : placeholder.children())
                if (!child.isInherited()) addedNodes.push_back(&child);
            edits.move(addedNodes, *scene.find(toTarget(placeholder.id())), Node::atEnd);
            changed = true;
        }
        if (!changed) throw Error{TranslatableString::tr("retarget: nothing refers to \"%1\"").arg(from)};
        return edits.finish(TranslatableString::tr("Retarget orphans to %1").arg(getDisplayName(target)));
    });
}

Result<EditBatch> discardOrphans(const Scene& scene, std::span<const NodeId> nodes)
{
    return catchError([&] {
        OrphanDiscarder discarder{scene};
        for (const NodeId& id : nodes)
            discarder.visitSubtree(id);
        return discarder.finish();
    });
}

} // namespace diorama
