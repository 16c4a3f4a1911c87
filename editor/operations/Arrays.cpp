#include "editor/operations/Arrays.h"

#include "editor/operations/EditBuilder.h"
#include "editor/operations/TransformOperations.h"
#include "editor/operations/TreeOperations.h"
#include "model/core/Limits.h"
#include "model/prefab/SubtreeCloner.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

void checkNodeLimit(double nodes)
{
    if (nodes > static_cast<double>(limits::nodes))
        throw Error{TranslatableString::tr("the scene would have more nodes than the limit of %1").arg(limits::nodes)};
}

std::vector<glm::dmat4> computeCopyTransforms(const ArrayLayout& layout)
{
    using enum ArrayLayout::Kind;
    const glm::ivec3 counts = layout.kind == Grid ? layout.counts : glm::ivec3{layout.counts.x, 1, 1};
    if (glm::any(glm::lessThan(counts, glm::ivec3{1})))
        throw Error{TranslatableString::tr("an array's count must be at least 1")};
    checkNodeLimit(1.0 * counts.x * counts.y * counts.z);
    const int intervalCount = std::abs(layout.sweepDegrees) == 360 ? counts.x : counts.x - 1;
    std::vector<glm::dmat4> worldDeltas;
    for (int i = 1; i < counts.x * counts.y * counts.z; ++i) {
        const glm::dvec3 cell = glm::ivec3{i % counts.x, i / counts.x / counts.z, i / counts.x % counts.z};
        if (layout.kind == Radial)
            worldDeltas.push_back(
                applyAroundPivot(layout.center, createRotation(glm::dmat3{1}[layout.axis],
                                                               double{layout.sweepDegrees} * i / intervalCount)));
        else
            worldDeltas.push_back(
                createTranslation(glm::dvec3{layout.offset} * (layout.kind == Grid ? cell : glm::dvec3{cell.x})));
    }
    return worldDeltas;
}

} // namespace

Result<EditBatch> createArray(const Scene& scene, std::span<const NodeId> nodes, const ArrayLayout& layout)
{
    return catchError([&] {
        return copyTransformed(scene, nodes, computeCopyTransforms(layout),
                               TranslatableString::tr("Make an array of %1"))
            .value();
    });
}

Result<EditBatch> copyTransformed(const Scene& scene, std::span<const NodeId> nodes,
                                  std::span<const glm::dmat4> worldDeltas, TranslatableString label)
{
    return catchError([&] {
        const auto subtreeRoots = resolveSubtreeRoots(scene, nodes);
        std::size_t nodesPerCopy = 0;
        if (worldDeltas.size() > 1)
            for (const Node* subtreeRoot : subtreeRoots)
                nodesPerCopy += measureSubtree(*subtreeRoot).nodes;
        checkNodeLimit(static_cast<double>(scene.nodeCount() + nodesPerCopy * worldDeltas.size()));

        std::vector<const Node*> originals;
        std::vector<Node::Ptr> copies;
        for (const glm::dmat4& worldDelta : worldDeltas) {
            SubtreeCloner cloner{SubtreeCloner::generateUnusedId};
            for (const Node* subtreeRoot : subtreeRoots) {
                originals.push_back(subtreeRoot);
                copies.push_back(cloner.copy(*subtreeRoot));
                if (worldDelta != glm::dmat4{1})
                    copies.back()->setTransform(computeLocalTransformAfterDelta(*subtreeRoot, worldDelta));
            }
            const IdMap toCopies = cloner.createCopyIdMap();
            for (const Node::Ptr& copy : std::span{copies}.last(subtreeRoots.size()))
                remapSubtree(*copy, toCopies);
        }
        return addAfterOriginals(scene, originals, std::move(copies), label.arg(describeNodes(subtreeRoots)));
    });
}

} // namespace diorama
