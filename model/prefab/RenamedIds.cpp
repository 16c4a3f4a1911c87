#include "model/prefab/RenamedIds.h"

#include "model/prefab/Expansion.h"
#include "model/prefab/PrefabSnapshot.h"
#include "model/prefab/References.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Scene.h"
#include "model/scene/SceneChangeSet.h"

namespace diorama {
namespace {

std::optional<IdMatch> findRenamedNode(const Scene& scene, const NodeId& id)
{
    const Node* instance = id.contains('/') ? scene.find(getInstanceId(id)) : nullptr;
    const PrefabSnapshot* snapshot = instance && instance->link() ? instance->link()->snapshot.get() : nullptr;
    if (!snapshot || snapshot->find(getTargetId(id))) return std::nullopt;
    std::optional<IdMatch> match = snapshot->resolveTarget(getTargetId(id));
    if (match) match->id = joinId(instance->id(), match->id);
    return match;
}

/// As `resolveRenamedId`, and records an ambiguous match on the instance.
NodeId applyIdRename(Scene& scene, const NodeId& id)
{
    const std::optional<IdMatch> match = findRenamedNode(scene, id);
    if (match && match->isAmbiguous) scene.find(getInstanceId(id))->link()->ambiguousRenames[id] = match->id;
    return match ? match->id : id;
}

void resolveRenamedTargets(Node& instance, SceneChangeSet& changes)
{
    Scene& scene = *instance.scene();
    Overrides& overrides = instance.link()->overrides;
    std::vector<std::pair<std::string, std::string>> renames;
    for (const std::string& target : std::views::keys(overrides)) {
        if (instance.link()->snapshot->find(target)) continue;
        const NodeId id = applyIdRename(scene, joinId(instance.id(), target));
        if (getTargetId(id) != target) renames.emplace_back(target, getTargetId(id));
    }
    for (const auto& [former, current] : renames) {
        mergeOverrides(overrides[current], overrides[former]);
        if (overrides[former].empty()) overrides.erase(former);
        refreshNode(instance, current, changes);
    }

    // The placeholders of missing parents are the instance's last children.
    std::vector<Node::Move> moves;
    for (Node& placeholder : instance.children() | std::views::reverse) {
        if (placeholder.presence() != Presence::Missing) break;
        Node* parent = scene.find(applyIdRename(scene, placeholder.id()));
        for (Node& child : placeholder.children()) {
            if (!parent || parent == &placeholder || child.isInherited() || child.isAncestorOf(parent)) continue;
            moves.push_back({&child, parent});
            changes.subtrees.push_back(&child);
            changes.structure = true;
        }
    }
    Node::moveAll(moves);
    if (!renames.empty() || !moves.empty()) refreshStructure(instance, changes);
}

void resolveRenamedReferences(Node& node, SceneChangeSet& changes)
{
    const IdMap toCurrentId = [&](const NodeId& id) { return applyIdRename(*node.scene(), id); };
    if (!node.link()) {
        bool changed = false;
        for (Component& component : node.components())
            changed = (component.type().hasReferences && remapReferences(component, toCurrentId)) || changed;
        if (changed) changes.modify(node, [] {});
        return;
    }
    std::vector<std::string> changedTargets;
    for (auto& [target, overrides] : node.link()->overrides)
        if (remapReferences(overrides, toCurrentId)) changedTargets.push_back(target);
    for (const std::string& target : changedTargets)
        refreshNode(node, target, changes);
    if (!changedTargets.empty()) refreshStructure(node, changes);
}

} // namespace

TargetRenames readTargetRenames(const PropertyOwner& fileKeys)
{
    TargetRenames renames;
    const Value* stored = findKey(fileKeys.unknownKeys(), renamedIdsKey);
    if (!stored || !stored->getIf<ValueMap>()) return renames;
    for (const auto& [former, current] : stored->as<ValueMap>())
        if (const auto* target = current.getIf<std::string>()) renames.emplace(former, *target);
    return renames;
}

PropertyOwner addTargetRenames(PropertyOwner fileKeys, const TargetRenames& renames)
{
    if (renames.empty()) return fileKeys;
    TargetRenames all = renames;
    all.merge(readTargetRenames(fileKeys));
    fileKeys.setUnknownKey(renamedIdsKey, ValueMap(all.begin(), all.end()));
    return fileKeys;
}

NodeId resolveRenamedId(const Scene& scene, const NodeId& id)
{
    const std::optional<IdMatch> match = findRenamedNode(scene, id);
    return match ? match->id : id;
}

void applyIdRenames(std::span<Node* const> nodes, SceneChangeSet& changes)
{
    // Targets come first, because an override's value is typed as a reference only after it has been applied.
    for (Node* node : nodes)
        if (node->link() && node->link()->snapshot) resolveRenamedTargets(*node, changes);
    for (Node* node : nodes)
        resolveRenamedReferences(*node, changes);
}

void applyIdRenames(Scene& scene, SceneChangeSet& changes)
{
    if (scene.instances().empty()) return;
    std::vector<Node*> nodes = scene.findReferencingNodes();
    std::erase_if(nodes, [](const Node* node) { return node->isInherited() || node->link(); });
    for (const auto& instances : std::views::values(scene.instances()))
        nodes.append_range(instances);
    applyIdRenames(nodes, changes);
}

} // namespace diorama
