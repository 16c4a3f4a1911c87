#include "editor/operations/TransformOperations.h"

#include "editor/core/Labels.h"
#include "editor/operations/EditBuilder.h"
#include "model/math/Rotation.h"
#include "model/scene/Traversal.h"

#include <unordered_set>

namespace diorama {

namespace {

/// The parent space of a node's local transform, cached across consecutive siblings.
class ParentSpace {
public:
    Transform applyWorldDelta(const Node& node, const glm::dmat4& worldDelta)
    {
        if (const std::pair key{node.parent(), node.inherit()}; key != m_key) {
            m_space = node.computeParentSpace(node.parent(), &m_matrixCache);
            if (isSingular(m_space))
                throw Error{
                    TranslatableString::tr("\"%1\" cannot be moved in the world, because its parent has a scale of 0")
                        .arg(getDisplayName(node))};
            m_inverse = glm::inverse(m_space);
            m_key = key;
            m_worldDelta = glm::dmat4{0};
        }
        if (std::exchange(m_worldDelta, worldDelta) != worldDelta) m_localDelta = m_inverse * worldDelta * m_space;
        return node.transform().premultiplied(m_localDelta);
    }

private:
    Node::WorldMatrixCache m_matrixCache;
    std::optional<std::pair<const Node*, Inherit>> m_key;
    glm::dmat4 m_space{1}, m_inverse{1}, m_worldDelta{0}, m_localDelta{1};
};

/// Preserves the world transforms of the unlisted children that `worldDelta` moves, directly or through `listedNodes`.
void preserveChildWorldTransforms(EditBuilder& edits, const Node& node, const glm::dmat4& worldDelta,
                                  const std::unordered_set<const Node*>& listedNodes)
{
    const glm::dmat4 newWorld = worldDelta * node.exactWorldTransform();
    for (const Node& child : node.children()) {
        if (listedNodes.contains(&child)) {
            preserveChildWorldTransforms(edits, child, worldDelta, listedNodes);
        } else if (const glm::dmat4 space =
                       child.inherit() == Inherit::Full ? newWorld : createTranslation(newWorld[3]);
                   child.isPresent() && !isSingular(space)) {
            edits.setTransform(child,
                               child.transform().premultiplied(glm::inverse(space) * child.computeParentSpace(&node)));
        }
    }
}

} // namespace

Transform computeLocalTransformAfterDelta(const Node& node, const glm::dmat4& worldDelta)
{
    return ParentSpace{}.applyWorldDelta(node, worldDelta);
}

Result<EditBatch> transformNodes(const Scene& scene, std::span<const NodeId> nodes,
                                 const WorldDeltaFunction& worldDelta, TranslatableString label, Children children)
{
    return catchError([&] {
        std::vector<const Node*> movedNodes = resolveNodes(scene, nodes);
        std::unordered_set<const Node*> listedNodes;
        if (children == Children::Follow) {
            movedNodes = getSubtreeRoots(std::move(movedNodes));
        } else {
            sortInTreeOrder(movedNodes);
            listedNodes.insert(movedNodes.begin(), movedNodes.end());
            std::erase_if(movedNodes, [&](const Node* node) { return listedNodes.contains(node->parent()); });
        }
        EditBuilder edits{scene};
        ParentSpace space;
        for (const Node* node : movedNodes) {
            const glm::dmat4 matrix = worldDelta(*node);
            if (matrix == glm::dmat4{1}) continue;
            edits.setTransform(*node, space.applyWorldDelta(*node, matrix));
            if (children == Children::Stay) preserveChildWorldTransforms(edits, *node, matrix, listedNodes);
        }
        return edits.finish(label.arg(describeNodes(movedNodes)));
    });
}

Result<EditBatch> moveNodes(const Scene& scene, std::span<const NodeId> nodes, const glm::dvec3& offset,
                            Children children)
{
    return transformNodes(
        scene, nodes, [&](const Node&) { return createTranslation(offset); }, TranslatableString::tr("Move %1"),
        children);
}

Result<EditBatch> aimAt(const Scene& scene, std::span<const NodeId> nodes, const glm::vec3& target)
{
    return catchError([&] {
        const auto subtreeRoots = getSubtreeRoots(resolveNodes(scene, nodes));
        EditBuilder edits{scene};
        for (const Node* node : subtreeRoots)
            edits.setTransform(*node, node->computeLookAtTransform(target));
        return edits.finish(TranslatableString::tr("Aim %1").arg(describeNodes(subtreeRoots)));
    });
}

glm::dmat4 createTranslation(const glm::dvec3& offset)
{
    glm::dmat4 matrix{1};
    matrix[3] = {offset, 1};
    return matrix;
}

glm::dmat4 applyAroundPivot(const glm::dvec3& point, const glm::dmat3& linear)
{
    glm::dmat4 matrix{linear};
    matrix[3] = {point - linear * point, 1};
    return matrix;
}

glm::dmat3 createRotation(const glm::dvec3& axis, double degrees)
{
    const glm::dmat3 basis = orthonormalized({axis, glm::dvec3{0}, glm::dvec3{0}});
    return degrees == 0 ? glm::dmat3{1} : basis * createRotationMatrix({degrees, 0, 0}) * glm::transpose(basis);
}

glm::dmat3 computeRotationBetween(const glm::dvec3& from, const glm::dvec3& to)
{
    const glm::dvec3 rotationAxis = glm::cross(from, to);
    if (glm::length(rotationAxis) > 1e-6)
        return createRotation(rotationAxis, glm::degrees(std::atan2(glm::length(rotationAxis), glm::dot(from, to))));
    return createRotation(orthonormalized({from, glm::dvec3{0}, glm::dvec3{0}})[2], glm::dot(from, to) > 0 ? 0 : 180);
}

} // namespace diorama
