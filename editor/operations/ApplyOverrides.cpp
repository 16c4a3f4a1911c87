#include "editor/document/Transaction.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/operations/PrefabOperations.h"
#include "editor/workspace/Workspace.h"
#include "model/prefab/SubtreeCloner.h"
#include "model/scene/ReparentTransformSolver.h"

namespace diorama {
namespace {

/// Applies overrides in order, as ordinary edits to the prefab.
class OverrideApplier {
public:
    OverrideApplier(Document& document, Transaction& transaction, Path file)
        : m_document{document}, m_workspace{document.workspace()}, m_transaction{transaction}, m_file{std::move(file)}
    {
    }

    /// Returns the number of items that have a target in the prefab.
    std::size_t run(std::vector<OverrideItem> items)
    {
        std::erase_if(items,
                      [this](const OverrideItem& item) { return !item.orphanReason.empty() || !getRoute(item); });
        std::ranges::stable_sort(items, {}, &OverrideItem::kind);
        // Added nodes go first, so that the other overrides can refer to them.
        std::map<std::string_view, NodeIds> added;
        for (const OverrideItem& item : items)
            if (item.kind == OverrideItem::Kind::AddedNode)
                added[findHostInstance(*scene().find(item.node))->id()].push_back(item.node);
        for (const auto& [instance, nodes] : added)
            applyAddedNodes(nodes);
        const auto otherItems = std::ranges::upper_bound(items, OverrideItem::Kind::Value, {}, &OverrideItem::kind);
        applyValues({items.begin(), otherItems});
        for (const OverrideItem& item : std::span{otherItems, items.end()})
            if (item.kind != OverrideItem::Kind::AddedNode) apply(item);
        return items.size();
    }

private:
    /// The override layers from a node of the document to its source in the target prefab.
    struct Route {
        std::vector<OverrideLayer> layers;
        std::size_t depth;
        Document* prefab;

        [[nodiscard]] const Node& source() const { return *layers[depth].node; }

        [[nodiscard]] NodeId mapToPrefab(const NodeId& id) const
        {
            NodeId sourceId = findIdInLayer(layers, depth, id);
            if (sourceId.empty())
                throw Error{
                    TranslatableString::tr("\"%1\" lies outside the prefab, so the prefab cannot refer to it").arg(id)}
                    .at(getDisplayPath(prefab->path()));
            return sourceId;
        }

        [[nodiscard]] NodeId mapToDocument(NodeId id) const
        {
            for (std::size_t i = depth; i-- > 0;)
                id = joinId(layers[i].instance->id(), layers[i].instance->link()->snapshot->getTarget(id));
            return id;
        }
    };

    [[nodiscard]] const Scene& scene() const { return m_document.scene(); }

    [[nodiscard]] std::optional<Route> getRoute(const OverrideItem& item) const
    {
        const Node* node = scene().find(item.node);
        if (!node) return std::nullopt;
        const std::vector<OverrideLayer> layers =
            getOverrideLayers(item.kind == OverrideItem::Kind::AddedNode ? *node->parent() : *node);
        for (std::size_t depth = 1; depth < layers.size(); ++depth) {
            Document& prefab = m_workspace.documents().getOwner(*layers[depth].node);
            if (!m_file.empty() && prefab.path() != m_file) continue;
            if (item.affectsPlacement() && !layers[depth].node->parent()) break;
            return Route{layers, depth, &prefab};
        }
        return std::nullopt;
    }

    void commit(Document& document, EditBuilder& edits)
    {
        m_transaction.apply(document, edits.finish({}).edits).value();
    }

    void applyAddedNodes(const NodeIds& ids)
    {
        const auto subtreeRoots = getSubtreeRoots(resolveNodes(scene(), ids));
        std::vector<Route> routes;
        routes.reserve(subtreeRoots.size());
        for (const Node* subtreeRoot : subtreeRoots)
            routes.push_back(getRoute({OverrideItem::Kind::AddedNode, subtreeRoot->id()}).value());
        const Route& route = routes.front();
        const Scene& target = route.prefab->scene();
        if (std::ranges::any_of(routes, [&](const Route& other) {
                return other.mapToDocument(target.root().id()) != route.mapToDocument(target.root().id());
            })) {
            for (const NodeId& id : getIds(subtreeRoots))
                applyAddedNodes({id}); // they go to different nested instances
            return;
        }

        SubtreeCloner cloner{[&](const Node& node) { return target.find(node.id()) ? generateId() : node.id(); }};
        cloner.excludeReparentedNodes();
        std::map<NodeId, std::vector<Node::Insertion>> byParent;
        for (std::size_t i = 0; i < subtreeRoots.size(); ++i)
            byParent[routes[i].source().id()].push_back({cloner.copy(*subtreeRoots[i])});
        EditBuilder prefabEdits{target};
        for (auto& [parent, insertions] : byParent) {
            for (const Node::Insertion& insertion : insertions) {
                remapSubtree(*insertion.node, [&](const NodeId& id) {
                    const NodeId copy = cloner.findCopyId(id);
                    return copy.empty() ? route.mapToPrefab(id) : copy;
                });
            }
            prefabEdits.add(*target.find(parent), std::move(insertions));
        }

        EditBuilder documentEdits{scene()};
        retargetReferences(
            documentEdits, scene(),
            [&](const NodeId& id) {
                const NodeId copy = cloner.findCopyId(id);
                return copy.empty() ? id : route.mapToDocument(copy);
            },
            subtreeRoots);
        documentEdits.append(RemoveEdit{getIds(subtreeRoots)});
        std::map<NodeId, NodeId> newIds;
        for (const Node* subtreeRoot : subtreeRoots) {
            walk(*subtreeRoot, [&](const Node& node) {
                if (!node.isInherited() && node.isPresent())
                    newIds[node.id()] = route.mapToDocument(cloner.findCopyId(node.id()));
            });
        }
        for (Edit& edit : recordRenamedIds(m_document, newIds))
            documentEdits.append(std::move(edit));
        commit(*route.prefab, prefabEdits);
        commit(m_document, documentEdits);
    }

    /// Each edit to a prefab patches all its instances. So of the items for one property of one source node only the
    /// last, which would overwrite the others, is written, and the overrides of each document are cleared in one batch.
    void applyValues(std::span<const OverrideItem> items)
    {
        std::map<std::pair<const Node*, std::string_view>, const OverrideItem*> lastItems;
        std::map<Path, std::pair<Document*, EditBuilder>> clearingEdits;
        for (const OverrideItem& item : items)
            lastItems[{&getRoute(item).value().source(), item.key}] = &item;
        for (const OverrideItem& item : items) {
            const Route route = getRoute(item).value();
            EditBuilder edits{route.prefab->scene()};
            writeOverride(item, route, edits); // which also validates it
            for (const OverrideLayer& layer : std::span{route.layers}.first(route.depth)) {
                Document& owner = m_workspace.documents().getOwner(*layer.node);
                auto& entry = clearingEdits.try_emplace(owner.path(), &owner, EditBuilder{owner.scene()}).first->second;
                clearOverride(entry.second.getOverrides(layer.node->id()), item, layer.node, ClearedValue::Current);
            }
            if (lastItems.at({&route.source(), item.key}) == &item) commit(*route.prefab, edits);
        }
        for (auto& [document, edits] : std::views::values(clearingEdits))
            commit(*document, edits);
    }

    void apply(const OverrideItem& item)
    {
        const std::optional<Route> route = getRoute(item);
        if (!route) return; // an earlier item removed its node
        EditBuilder edits{route->prefab->scene()};
        writeOverride(item, *route, edits);

        std::vector<std::pair<Document*, NodeId>> maskingOverrides;
        for (const OverrideLayer& layer : std::span{route->layers}.first(route->depth))
            maskingOverrides.emplace_back(&m_workspace.documents().getOwner(*layer.node), layer.node->id());
        commit(*route->prefab, edits);
        for (const auto& [document, id] : maskingOverrides) {
            EditBuilder clearingEdit{document->scene()};
            NodeOverrides& overrides = clearingEdit.getOverrides(id);
            clearOverride(overrides, item, document->scene().find(id), ClearedValue::Current);
            if (item.kind == OverrideItem::Kind::AddedComponent) overrides.removedComponents.erase(item.key);
            if (item.kind == OverrideItem::Kind::AddedComponent || item.kind == OverrideItem::Kind::RemovedComponent)
                overrides.eraseValues(item.key);
            commit(*document, clearingEdit);
        }
        if (item.kind == OverrideItem::Kind::RemovedNode) discardNewOrphans(item.node);
    }

    static void writeOverride(const OverrideItem& item, const Route& route, EditBuilder& edits)
    {
        const Node& node = *route.layers.front().node;
        const Node& source = route.source();
        const Scene& target = *source.scene();
        const IdMap mapToPrefab = [&](const NodeId& id) { return route.mapToPrefab(id); };
        switch (item.kind) {
        case OverrideItem::Kind::Value: {
            // The override's own value, which is there even while the component is removed.
            const auto& values = route.layers.front().overrides().values;
            const auto stored = values.find(item.key);
            Value value = stored != values.end() ? stored->second : locateProperty(node, item.key)->get();
            remapReferences(value, mapToPrefab);
            edits.set(source, item.key, std::move(value));
            break;
        }
        case OverrideItem::Kind::AddedComponent: {
            std::unique_ptr<Component> component = node.componentById(item.key)->clone();
            remapReferences(*component, mapToPrefab);
            if (source.componentById(item.key)) edits.removeComponent(source, item.key);
            edits.addComponent(source, std::move(component));
            break;
        }
        case OverrideItem::Kind::RemovedComponent:
            if (route.layers.front().overrides().removedComponents.contains(item.key))
                edits.removeComponent(source, item.key);
            break;
        case OverrideItem::Kind::Parent: {
            const Node& parent = *target.find(route.mapToPrefab(node.parent()->id()));
            checkReparent(source, parent).value();
            edits.move(std::array{&source}, parent, Node::atEnd);
            break;
        }
        case OverrideItem::Kind::Order: {
            std::vector<const Node*> children;
            for (const Node& child : node.children())
                if (const Node* sourceChild = target.find(findIdInLayer(route.layers, route.depth, child.id()));
                    sourceChild && sourceChild->parent() == &source)
                    children.push_back(sourceChild);
            edits.move(children, source, 0);
            break;
        }
        case OverrideItem::Kind::RemovedNode: edits.remove(std::array{&source}); break;
        case OverrideItem::Kind::AddedNode: break;
        }
    }

    /// The prefab no longer has the node, so the instance's other overrides of it would be orphans.
    void discardNewOrphans(const NodeId& removed)
    {
        EditBuilder edits{scene()};
        edits.getOverrides(removed) = {};
        commit(m_document, edits);
    }

    Document& m_document;
    Workspace& m_workspace;
    Transaction& m_transaction;
    Path m_file;
};

} // namespace

std::vector<Document*> listApplyTargets(const Document& document, const OverrideItem& item)
{
    std::vector<Document*> prefabs;
    const Node* node = item.orphanReason.empty() ? document.scene().find(item.node) : nullptr;
    if (!node) return prefabs;
    const std::vector<OverrideLayer> layers =
        getOverrideLayers(item.kind == OverrideItem::Kind::AddedNode ? *node->parent() : *node);
    for (const OverrideLayer& layer : layers | std::views::drop(1)) {
        if (item.affectsPlacement() && !layer.node->parent()) break;
        if (Document& prefab = document.workspace().documents().getOwner(*layer.node); !prefab.isReadOnly())
            prefabs.push_back(&prefab);
    }
    return prefabs;
}

Result<> applyOverrides(Document& document, std::span<const OverrideItem> items, const Path& file)
{
    return catchError([&] {
        Transaction transaction{document};
        const std::size_t count = OverrideApplier{document, transaction, file.empty() ? file : getRealPath(file)}.run(
            {items.begin(), items.end()});
        if (count == 0 && !file.empty() && !items.empty())
            throw Error{TranslatableString::tr("is not a prefab that these overrides can be applied to")}.at(
                getDisplayPath(file));
        transaction.commit(count == 1 ? TranslatableString::tr("Apply an override").str()
                                      : TranslatableString::tr("Apply %1 overrides").arg(count));
    });
}

Result<> applyNodeOverrides(Document& document, std::span<const NodeId> nodes, std::string_view property,
                            const Path& file)
{
    return catchError([&] {
        std::vector<OverrideItem> items = selectOverrides(document.scene(), nodes, property).value();
        const auto isApplicable = [&, real = getRealPath(file)](const OverrideItem& item) {
            return std::ranges::any_of(listApplyTargets(document, item),
                                       [&](const Document* prefab) { return file.empty() || prefab->path() == real; });
        };
        for (const NodeId& id : nodes) {
            const Node* node = document.scene().find(id);
            const OverrideItem added{OverrideItem::Kind::AddedNode, id};
            if (!property.empty() || !node || !node->link() || !findHostInstance(*node) ||
                std::ranges::find(items, added) != items.end())
                continue;
            if (std::ranges::none_of(selectOverrides(document.scene(), {&id, 1}).value(), isApplicable))
                items.push_back(added);
        }
        applyOverrides(document, items, file).value();
    });
}

} // namespace diorama
