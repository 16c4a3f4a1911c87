#include "editor/operations/PlacementOperations.h"

#include "editor/core/Labels.h"
#include "editor/document/Transaction.h"
#include "editor/operations/EditBuilder.h"
#include "editor/operations/Queries.h"
#include "editor/operations/TransformOperations.h"
#include "model/math/Rotation.h"
#include "model/queries/Bounds.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

double getEdge(const Node& node, int axis, Edge edge)
{
    const BoundingBox box = computeVisibleBounds(node);
    if (edge == Edge::Center) return (double{box.min[axis]} + box.max[axis]) / 2;
    return edge == Edge::Min ? box.min[axis] : box.max[axis];
}

glm::dmat4 createAxisTranslation(int axis, double distance)
{
    return createTranslation(glm::dmat3{1}[axis] * distance);
}

} // namespace

Result<EditBatch> align(const Scene& scene, std::span<const NodeId> nodes, int axis, Edge edge)
{
    return catchError([&] {
        if (nodes.empty()) return EditBatch{};
        const double targetCoordinate = getEdge(*scene.require(nodes.back()).value(), axis, edge);
        return transformNodes(
                   scene, nodes,
                   [&](const Node& node) {
                       return createAxisTranslation(axis, targetCoordinate - getEdge(node, axis, edge));
                   },
                   TranslatableString::tr("Align %1"))
            .value();
    });
}

Result<EditBatch> distribute(const Scene& scene, std::span<const NodeId> nodes, int axis)
{
    return catchError([&] {
        std::vector<std::pair<double, const Node*>> nodesByCenter;
        for (const Node* node : getSubtreeRoots(resolveNodes(scene, nodes)))
            nodesByCenter.emplace_back(getEdge(*node, axis, Edge::Center), node);
        std::ranges::stable_sort(nodesByCenter, {}, [](const auto& entry) { return entry.first; });
        std::unordered_map<const Node*, double> offsets;
        for (std::size_t i = 1; i + 1 < nodesByCenter.size(); ++i)
            offsets[nodesByCenter[i].second] =
                std::lerp(nodesByCenter.front().first, nodesByCenter.back().first,
                          static_cast<double>(i) / static_cast<double>(nodesByCenter.size() - 1)) -
                nodesByCenter[i].first;
        return transformNodes(
                   scene, nodes, [&](const Node& node) { return createAxisTranslation(axis, offsets[&node]); },
                   TranslatableString::tr("Distribute %1"))
            .value();
    });
}

} // namespace diorama
