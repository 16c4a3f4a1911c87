#include "editor/operations/TreeOperations.h"

#include "editor/operations/Arrays.h"
#include "editor/operations/EditBuilder.h"
#include "model/prefab/SubtreeCloner.h"
#include "model/scene/ReparentTransformSolver.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

EditBatch createMoveEdits(const Scene& scene, std::span<const Node* const> nodes, const Node& parent, Keep keep,
                          std::size_t before, TranslatableString label)
{
    EditBuilder edits{scene};
    ReparentTransformSolver solver{parent};
    for (const Node* node : nodes) {
        checkReparent(*node, parent).value();
        if (keep == Keep::World && node->parent() != &parent)
            edits.setTransform(*node, solver.getTransform(*node).value());
    }
    edits.move(nodes, parent, before);
    return edits.finish(label.arg(describeNodes(nodes)));
}

const Node& findCommonParent(std::span<const Node* const> nodesInTreeOrder)
{
    return *findAncestor(nodesInTreeOrder.front()->parent(),
                         [&](const Node& ancestor) { return ancestor.isAncestorOf(nodesInTreeOrder.back()); });
}

/// The centre of the nodes' positions in the space of `parent`, rounded to 0.5 m so that offsets stay round numbers.
glm::vec3 getCenter(std::span<const Node* const> nodes, const Node& parent)
{
    BoundingBox box;
    ReparentTransformSolver solver{parent};
    for (const Node* node : nodes)
        box.add(node->parent() == &parent ? node->transform().position : solver.getTransform(*node).value().position);
    return box.size() == glm::vec3{0} ? box.min : glm::round(box.center() * 2.0F) / 2.0F + 0.0F;
}

} // namespace

Result<EditBatch> addNodes(const Scene& scene, std::vector<Node::Ptr> nodes, const NodeId& parent, std::size_t index)
{
    return catchError([&] {
        std::vector<const Node*> subtreeRoots;
        std::vector<Node::Insertion> insertions;
        for (Node::Ptr& node : nodes) {
            subtreeRoots.push_back(node.get());
            insertions.push_back({std::move(node), index});
        }
        EditBuilder edits{scene};
        edits.add(*scene.require(parent).value(), std::move(insertions));
        return edits.finish(TranslatableString::tr("Add %1").arg(describeNodes(subtreeRoots)), getIds(subtreeRoots));
    });
}

Result<EditBatch> addNode(const Scene& scene, Node::Ptr node, const NodeId& parent, std::size_t index)
{
    std::vector<Node::Ptr> nodes;
    nodes.push_back(std::move(node));
    return addNodes(scene, std::move(nodes), parent, index);
}

Result<EditBatch> removeNodes(const Scene& scene, std::span<const NodeId> nodes)
{
    return catchError([&] {
        const auto subtreeRoots = resolveSubtreeRoots(scene, nodes);
        EditBuilder edits{scene};
        edits.remove(subtreeRoots);
        return edits.finish(TranslatableString::tr("Delete %1").arg(describeNodes(subtreeRoots)));
    });
}

EditBatch addAfterOriginals(const Scene& scene, std::span<const Node* const> originals, std::vector<Node::Ptr> copies,
                            std::string label)
{
    NodeIds created;
    std::vector<const Node*> parents;
    std::unordered_map<const Node*, std::vector<Node::Insertion>> byParent;
    for (std::size_t i = 0; i < copies.size(); ++i) {
        created.push_back(copies[i]->id());
        auto& siblings = byParent[originals[i]->parent()];
        if (siblings.empty()) parents.push_back(originals[i]->parent());
        siblings.push_back({std::move(copies[i]), originals[i]->index() + 1});
    }
    EditBuilder edits{scene};
    for (const Node* parent : parents)
        edits.add(*parent, std::move(byParent[parent]));
    return edits.finish(std::move(label), std::move(created));
}

Result<EditBatch> duplicate(const Scene& scene, std::span<const NodeId> nodes)
{
    return copyTransformed(scene, nodes, std::array{glm::dmat4{1}}, TranslatableString::tr("Duplicate %1"));
}

Result<EditBatch> reparent(const Scene& scene, std::span<const NodeId> nodes, const NodeId& parent, Keep keep,
                           std::size_t index)
{
    return catchError([&] {
        const auto subtreeRoots = resolveSubtreeRoots(scene, nodes);
        const Node& target = *scene.require(parent).value();
        std::size_t before = std::min(index, target.childCount());
        for (const Node* node : subtreeRoots)
            if (node->parent() == &target && node->index() <= before) ++before;
        return createMoveEdits(scene, subtreeRoots, target, keep, before, TranslatableString::tr("Reparent %1"));
    });
}

Result<EditBatch> moveBefore(const Scene& scene, std::span<const NodeId> nodes, const NodeId& parent,
                             std::size_t before)
{
    return catchError([&] {
        return createMoveEdits(scene, resolveSubtreeRoots(scene, nodes), *scene.require(parent).value(), Keep::World,
                               before, TranslatableString::tr("Reparent %1"));
    });
}

Result<EditBatch> detachToRoot(const Scene& scene, std::span<const NodeId> nodes)
{
    return catchError([&] {
        auto subtreeRoots = resolveSubtreeRoots(scene, nodes);
        std::erase_if(subtreeRoots, [&](const Node* node) { return node->parent() == &scene.root(); });
        return createMoveEdits(scene, subtreeRoots, scene.root(), Keep::World, Node::atEnd,
                               TranslatableString::tr("Detach %1"));
    });
}

Result<EditBatch> group(const Scene& scene, std::span<const NodeId> nodes, GroupOrigin origin, std::string name)
{
    return catchError([&] {
        const auto subtreeRoots = resolveSubtreeRoots(scene, nodes);
        if (subtreeRoots.empty()) return EditBatch{};
        const Node& parent = findCommonParent(subtreeRoots);
        const Node* branch =
            findAncestor(subtreeRoots.front(), [&](const Node& ancestor) { return ancestor.parent() == &parent; });
        // The group has only a translation, so that a node that inherits only position also keeps its world transform.
        Node::Ptr groupNode = Node::create(
            {.name = std::move(name),
             .transform = {.position = getCenter(origin == GroupOrigin::Center ? subtreeRoots
                                                                               : std::vector{scene.find(nodes.back())},
                                                 parent)}});

        EditBuilder edits{scene};
        ReparentTransformSolver solver{parent, groupNode->transform()};
        for (const Node* node : subtreeRoots) {
            Transform translated = node->transform();
            translated.position =
                roundPosition(glm::dvec3{translated.position} - glm::dvec3{groupNode->transform().position});
            const bool isDirectChild = node->parent() == &parent && node->inherit() == Inherit::Full;
            edits.setTransform(*node, isDirectChild ? translated : solver.getTransform(*node).value());
        }
        NodeIds ids{groupNode->id()};
        edits.moveIntoNewGroup(subtreeRoots, std::move(groupNode), parent, branch->index());
        return edits.finish(TranslatableString::tr("Group %1").arg(describeNodes(subtreeRoots)), std::move(ids));
    });
}

} // namespace diorama
