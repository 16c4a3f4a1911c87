#include "editor/operations/OverrideOperations.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/TreeOperations.h"

namespace diorama {
namespace {

/// The target node of `item`; for an added node, its parent.
const NodeId& getAnchor(const Scene& scene, const OverrideItem& item)
{
    return item.kind == OverrideItem::Kind::AddedNode ? scene.find(item.node)->parent()->id() : item.node;
}

void selectProperty(const OverrideItem& item, std::string_view property, std::vector<OverrideItem>& out)
{
    const bool isComponent =
        item.kind == OverrideItem::Kind::AddedComponent || item.kind == OverrideItem::Kind::RemovedComponent;
    if ((item.kind == OverrideItem::Kind::Value || isComponent) && hasPathPrefix(item.key, property, '.'))
        out.push_back(item);
    // `property` is one axis of a vector that is overridden entirely.
    else if (item.kind == OverrideItem::Kind::Value && hasPathPrefix(property, item.key, '.'))
        out.push_back({OverrideItem::Kind::Value, item.node, std::string{property}, item.orphanReason});
}

} // namespace

Result<std::vector<OverrideItem>> selectOverrides(const Scene& scene, std::span<const NodeId> nodes,
                                                  std::string_view property)
{
    return catchError([&] {
        std::vector<OverrideItem> items;
        std::unordered_map<const Node*, std::vector<OverrideItem>> overridesByInstance;
        for (const NodeId& id : nodes) {
            const Node* node = scene.find(id);
            const Node* instance = scene.find(getInstanceId(id));
            if (!instance || !instance->link()) {
                if (!findHostInstance(*(node ? node : scene.require(id).value())))
                    throw Error{TranslatableString::tr("\"%1\" is not part of an instance of a prefab").arg(id)};
                if (property.empty()) items.push_back({OverrideItem::Kind::AddedNode, id});
                continue;
            }
            if (!node && instance->link()->getOverrides(getTargetId(id)).empty()) scene.require(id).value();
            if (!overridesByInstance.contains(instance)) overridesByInstance[instance] = listOverrides(*instance);

            // Reverting a removal restores only the node, which keeps its other overrides.
            const bool isRemoved = node && node->presence() == Presence::Removed;
            const std::size_t previousCount = items.size();
            for (const OverrideItem& item : overridesByInstance[instance]) {
                if (!property.empty()) {
                    if (item.node == id)
                        selectProperty(item, node ? getCanonicalPath(*node, property) : std::string{property}, items);
                } else if (isRemoved ? item.node == id && item.kind == OverrideItem::Kind::RemovedNode
                                     : hasPathPrefix(getAnchor(scene, item), id, '/') && !item.isPlacement()) {
                    items.push_back(item);
                }
            }
            if (node && items.size() == previousCount && !property.empty() && !node->findComponent(property))
                locateProperty(*node, property).value();
        }
        const auto key = [](const OverrideItem& item) { return std::tie(item.node, item.kind, item.key); };
        std::ranges::stable_sort(items, {}, key);
        items.erase(std::ranges::unique(items, {}, key).begin(), items.end());
        return items;
    });
}

Result<EditBatch> revert(const Scene& scene, std::span<const OverrideItem> items)
{
    return catchError([&] {
        EditBuilder edits{scene};
        NodeIds added;
        for (const OverrideItem& item : items) {
            if (item.kind == OverrideItem::Kind::AddedNode)
                added.push_back(item.node);
            else
                clearOverride(edits.getOverrides(item.node), item, scene.find(item.node));
        }
        edits.remove(resolveSubtreeRoots(scene, added), EditBuilder::ReparentedNodePolicy::RestoreParent);
        return edits.finish(items.size() == 1 ? TranslatableString::tr("Revert an override").str()
                                              : TranslatableString::tr("Revert %1 overrides").arg(items.size()));
    });
}

Result<EditBatch> retarget(const Scene& scene, const OverrideItem& item, const NodeId& target)
{
    if (item.kind == OverrideItem::Kind::AddedNode) return reparent(scene, {&item.node, 1}, target, Keep::Local);
    return catchError([&] {
        const Node& node = *scene.require(target).value();
        if (getInstanceId(target) != getInstanceId(item.node))
            throw Error{TranslatableString::tr("\"%1\" is not part of the same instance").arg(target)};
        EditBuilder edits{scene};
        const NodeOverrides old = edits.getOverrides(item.node);
        clearOverride(edits.getOverrides(item.node), item);
        if (item.kind == OverrideItem::Kind::Value) {
            edits.set(node, item.key, old.values.at(item.key), scene.find(getInstanceId(target))->link()->base.str());
        } else if (item.kind == OverrideItem::Kind::AddedComponent) {
            std::unique_ptr<Component> component = old.addedComponents[old.findAddedComponentIndex(item.key)]->clone();
            component->setId(node.findUnusedComponentId(item.key));
            edits.addComponent(node, std::move(component));
        } else if (item.kind == OverrideItem::Kind::RemovedComponent) {
            edits.removeComponent(node, item.key);
        } else if (item.kind == OverrideItem::Kind::RemovedNode && node.isInherited()) {
            edits.remove(std::array{&node});
        } else {
            throw Error{TranslatableString::tr("this kind of override can only be discarded")};
        }
        return edits.finish(TranslatableString::tr("Retarget an override to %1").arg(getDisplayName(node)));
    });
}

} // namespace diorama
