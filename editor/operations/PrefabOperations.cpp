#include "editor/operations/PrefabOperations.h"

#include "editor/core/Labels.h"
#include "editor/document/Transaction.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/operations/TreeOperations.h"
#include "editor/workspace/Workspace.h"
#include "model/prefab/OverrideList.h"
#include "model/prefab/PrefabSnapshot.h"
#include "model/prefab/SubtreeCloner.h"

namespace diorama {
namespace {

void requireLocalSubtree(const Node& node)
{
    if (node.isInherited())
        throw Error{TranslatableString::tr(
                        "\"%1\" comes from a prefab; open that prefab, or unpack the instance around it first")
                        .arg(node.id())};
    const auto check = [&](const Node& descendant) {
        if (descendant.isInherited() && findOwningInstance(descendant)->isAncestorOf(&node))
            throw Error{TranslatableString::tr(
                            "\"%1\" belongs to a prefab and cannot leave its instance; unpack the instance first")
                            .arg(getDisplayName(descendant))};
    };
    walk(node, check);
}

/// The edits that retarget the scene's references with `map`, then replace `nodes` with `replacements` at the same
/// indices.
Edits createReplacementEdits(const Scene& scene, std::span<const Node* const> nodes,
                             std::vector<Node::Ptr> replacements, const IdMap& map)
{
    EditBuilder edits{scene};
    retargetReferences(edits, scene, map, nodes);
    AddEdit add;
    for (std::size_t i = 0; i < nodes.size(); ++i)
        add.items.push_back({std::move(replacements[i]), {nodes[i]->parent()->id(), getLocalIndex(*nodes[i])}});
    edits.append(RemoveEdit{getIds(nodes)});
    edits.append(std::move(add));
    return edits.finish({}).edits;
}

/// The new id of each inherited node that becomes local, keyed by its current id and by its former ids.
std::map<NodeId, NodeId> listUnpackedIds(std::span<const Node* const> instances, const SubtreeCloner& cloner)
{
    std::map<NodeId, NodeId> newIds;
    for (const Node* instance : instances) {
        walk(*instance, [&](const Node& node) {
            const NodeId copyId = cloner.findCopyId(node.id());
            if (!node.isPresent() || copyId.empty() || copyId.contains('/')) return;
            if (node.isInherited()) newIds[node.id()] = copyId;
            const PrefabLink* link = findOwningInstance(node) == instance ? findNearestLink(node) : nullptr;
            if (!link || !link->snapshot) return;
            for (const std::string& former : std::views::keys(readTargetRenames(link->snapshot->scene()))) {
                const std::optional<IdMatch> match = link->snapshot->resolveTarget(former);
                const NodeId newId = match ? cloner.findCopyId(joinId(node.id(), match->id)) : NodeId{};
                if (!newId.empty() && !hasPathPrefix(newId, copyId, '/')) newIds[joinId(node.id(), former)] = newId;
            }
        });
    }
    return newIds;
}

void requireUnpackable(const Node& instance, bool all)
{
    if (!instance.link() && !instance.isInherited())
        throw Error{TranslatableString::tr("\"%1\" is not an instance of a prefab").arg(instance.id())};
    requireLocalSubtree(instance);
    walk(instance, [&](const Node& node) {
        const PrefabLink* link =
            &node == &instance || (all && findOwningInstance(node) == &instance) ? findNearestLink(node) : nullptr;
        if (link && !link->snapshot) throw Error{link->problem};
    });
    for (const OverrideItem& item : listOverrides(instance)) {
        if (!item.orphanReason.empty())
            throw Error{
                TranslatableString::tr("unpacking would lose the orphan on \"%1\"; retarget or discard it first")
                    .arg(item.node)};
    }
}

} // namespace

Edits recordRenamedIds(const Document& document, const std::map<NodeId, NodeId>& newIds)
{
    const bool isScene = document.path().empty() || hasSuffix(document.path().native(), ".scene.json");
    if (isScene && !document.workspace().prefabs().isUsed(document)) return {};
    const auto getTarget = [&](const NodeId& id) {
        return getInstanceId(id) == document.scene().root().id() ? std::string{getTargetId(id)} : id;
    };
    TargetRenames renames;
    for (const auto& [former, current] : newIds)
        if (former != current) renames[getTarget(former)] = getTarget(current);
    Edits edits;
    edits.emplace_back(SetFileKeysEdit{addTargetRenames(document.scene(), renames)});
    return edits;
}

Node::Ptr createInstance(const AssetRef& source, NodeId id)
{
    Node::Ptr node = Node::create({.id = std::move(id)});
    node->setLink(std::make_unique<PrefabLink>(PrefabLink{source}));
    return node;
}

Result<Node::Ptr> createPlacedInstance(Workspace& workspace, const AssetRef& source, NodeId id)
{
    Node::Ptr node = createInstance(source, std::move(id));
    const Result<Document*> prefab = workspace.prefabs().loadSource(source);
    if (!prefab) return prefab.error();
    node->setTransform(prefab.value()->scene().root().transform()).setPosition({});
    return node;
}

void retargetReferences(EditBuilder& edits, const Scene& scene, const IdMap& map, std::span<const Node* const> skipped)
{
    const std::unordered_set<const Node*> subtreeRoots{skipped.begin(), skipped.end()};
    walk(scene.root(), [&](const Node& node) {
        if (subtreeRoots.contains(&node)) return false;
        if (const PrefabLink* link = node.link()) {
            for (const auto& [target, overrides] : link->overrides)
                if (NodeOverrides copy = overrides; remapReferences(copy, map))
                    edits.getOverrides(joinId(node.id(), target)) = std::move(copy);
        } else if (!node.isInherited()) {
            forEachReference(node, [&](const std::string& path, Value value) {
                if (remapReferences(value, map))
                    edits.set(node, path, std::move(value), {}, EditBuilder::OverrideScope::ChangedMembers);
            });
        }
        return true;
    });
}

Result<NodeIds> makePrefab(Document& document, std::span<const NodeId> nodes, const Path& file)
{
    return catchError([&] {
        Transaction transaction{document};
        auto subtreeRoots = resolveSubtreeRoots(document.scene(), nodes);
        if (subtreeRoots.size() > 1) {
            EditBatch grouping = group(document.scene(), nodes, GroupOrigin::LastListed).value();
            transaction.apply(document, std::move(grouping.edits)).value();
            transaction
                .apply(document, setProperty(document.scene(), grouping.created, "name", getTitle(file)).value().edits)
                .value();
            subtreeRoots = resolveNodes(document.scene(), grouping.created);
        }
        if (subtreeRoots.empty()) return NodeIds{};
        const Node& subtreeRoot = *subtreeRoots.front();
        const NodeId node = subtreeRoot.id();
        requireLocalSubtree(subtreeRoot);

        SubtreeCloner cloner{[](const Node& original) { return original.id(); }};
        Node::Ptr root = cloner.copy(subtreeRoot);
        root->setPosition({}).setAngles({}); // the scale stays in the prefab
        remapSubtree(*root, [&](const NodeId& id) { return cloner.findCopyId(id); });
        const auto isInside = [&](const NodeId& id) { return !cloner.findCopyId(id).empty(); };
        const IdMap toInstance = [&](const NodeId& id) {
            return isInside(id) && getInstanceId(id) != node ? joinId(node, id) : id;
        };

        Node::Ptr instance = createInstance(document.createAssetRef(file), node);
        instance->setTransform(subtreeRoot.transform());
        walk(subtreeRoot, [&](const Node& descendant) {
            forEachReference(descendant, [&](const std::string& path, Value value) {
                Value inherited = value;
                remapReferences(inherited, [&](const NodeId& id) { return isInside(id) ? toInstance(id) : NodeId{}; });
                remapReferences(value, toInstance);
                if (value != inherited)
                    overrideMembers(instance->link()->overrides[std::string{getTargetId(toInstance(descendant.id()))}],
                                    path, locateProperty(descendant, path)->type(), value, {}, &inherited);
            });
            return descendant.isPresent();
        });

        const std::string label = TranslatableString::tr("Make a prefab of %1").arg(getDisplayName(subtreeRoot));
        std::vector<Node::Ptr> replacements;
        replacements.push_back(std::move(instance));
        Edits edits = createReplacementEdits(document.scene(), subtreeRoots, std::move(replacements), toInstance);
        std::map<NodeId, NodeId> newIds;
        walk(subtreeRoot, [&](const Node& descendant) {
            if (!descendant.isInherited()) newIds[descendant.id()] = toInstance(descendant.id());
        });
        edits.append_range(recordRenamedIds(document, newIds) | std::views::as_rvalue);
        document.workspace().createPrefab(std::move(root), file).value();
        transaction.apply(document, std::move(edits)).value();
        transaction.commit(label, {node});
        return NodeIds{node};
    });
}

Result<Document*> makeVariant(Workspace& workspace, const Path& base, const Path& file)
{
    const Path projectFile = findProject(file);
    const Path source = getReferencePath(base, (projectFile.empty() ? getRealPath(file) : projectFile).parent_path());
    Result<Node::Ptr> instance = createPlacedInstance(workspace, AssetRef{source.generic_string()}, "root");
    if (!instance) return instance.error();
    Node::Ptr root = std::move(instance).value();
    root->link()->overrides[std::string{rootTarget}].values["name"] = getTitle(file);
    return workspace.createPrefab(std::move(root), file);
}

Result<NodeIds> unpack(Document& document, std::span<const NodeId> instances, bool all)
{
    return catchError([&] {
        Transaction transaction{document};
        const Scene& scene = document.scene();
        const std::string label =
            TranslatableString::tr("Unpack %1").arg(describeNodes(resolveNodes(scene, instances)));
        // An instance that was added to another remains an instance when that is unpacked, so it needs another
        // iteration.
        for (NodeIds pending{instances.begin(), instances.end()}; !pending.empty();) {
            const auto subtreeRoots = resolveSubtreeRoots(scene, pending);
            SubtreeCloner cloner{[](const Node& node) { return node.isInherited() ? generateId() : node.id(); }};
            std::vector<Node::Ptr> copies;
            for (const Node* subtreeRoot : subtreeRoots) {
                requireUnpackable(*subtreeRoot, all);
                copies.push_back(
                    cloner.copy(*subtreeRoot, all ? SubtreeCloner::Unpack::All : SubtreeCloner::Unpack::OneLevel));
            }
            const IdMap toCopies = cloner.createCopyIdMap();
            for (const Node::Ptr& copy : copies)
                remapSubtree(*copy, toCopies);
            const Selection unpacked{getIds(subtreeRoots)};
            std::erase_if(pending, [&](const NodeId& id) { return unpacked.contains(id); });
            Edits edits = recordRenamedIds(document, listUnpackedIds(subtreeRoots, cloner));
            edits.insert_range(edits.begin(), createReplacementEdits(scene, subtreeRoots, std::move(copies), toCopies) |
                                                  std::views::as_rvalue);
            transaction.apply(document, std::move(edits)).value();
        }
        NodeIds created{instances.begin(), instances.end()};
        transaction.commit(label, created);
        return created;
    });
}

Result<NodeIds> replaceWithPrefab(Document& document, std::span<const NodeId> nodes, const Path& file)
{
    return document.perform(catchError([&] {
        const auto subtreeRoots = resolveSubtreeRoots(document.scene(), nodes);
        std::vector<Node::Ptr> instances;
        for (const Node* subtreeRoot : subtreeRoots) {
            requireLocalSubtree(*subtreeRoot);
            instances.push_back(createInstance(document.createAssetRef(file), subtreeRoot->id()));
            instances.back()->setTransform(subtreeRoot->transform());
        }
        if (!subtreeRoots.empty()) document.workspace().prefabs().loadSource(instances.front()->link()->source).value();
        return EditBatch{TranslatableString::tr("Replace %1 with %2").arg(describeNodes(subtreeRoots), getTitle(file)),
                         createReplacementEdits(document.scene(), subtreeRoots, std::move(instances),
                                                [](const NodeId& id) { return id; }),
                         getIds(subtreeRoots)};
    }));
}

std::vector<const Node*> findInstances(const Scene& scene, const AssetRef& source)
{
    std::vector<const Node*> found;
    walk(scene.root(), [&](const Node& node) {
        if (const PrefabLink* link = findNearestLink(node); node.isPresent() && link && link->source == source)
            found.push_back(&node);
        return node.isPresent();
    });
    return found;
}

} // namespace diorama
