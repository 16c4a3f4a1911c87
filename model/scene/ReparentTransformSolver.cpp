#include "model/scene/ReparentTransformSolver.h"

#include "model/math/Rotation.h"

namespace diorama {
namespace {

glm::vec3 computeMirrorSigns(const Node* node)
{
    glm::vec3 signs{1};
    for (; node; node = node->inherit() == Inherit::Full ? node->parent() : nullptr)
        signs *= getSigns(node->transform().scale);
    return signs;
}

} // namespace

Result<> checkReparent(const Node& node, const Node& parent)
{
    if (!node.parent())
        return Error{TranslatableString::tr("\"%1\" is the root, which cannot have a parent").arg(node.id())};
    if (&node == &parent || node.isAncestorOf(&parent))
        return Error{TranslatableString::tr(R"("%1" cannot be reparented to "%2": that would create a cycle)")
                         .arg(node.id(), parent.id())};
    return {};
}

ReparentTransformSolver::ReparentTransformSolver(const Node& grandparent, const Transform& parent)
    : m_anchor{grandparent}, m_parentWorld{grandparent.exactWorldTransform() * parent.matrix()},
      m_parentMirror{computeMirrorSigns(&grandparent) * getSigns(parent.scale)}
{
}

Result<Transform> ReparentTransformSolver::getTransform(const Node& node)
{
    if (const std::pair cacheKey{node.parent(), node.inherit()}; cacheKey != m_cacheKey) {
        const bool full = node.inherit() == Inherit::Full;
        glm::dmat4 space = full ? m_parentWorld : glm::dmat4{1};
        space[3] = m_parentWorld[3];
        if (isSingular(space))
            return Error{
                TranslatableString::tr(
                    "the world transform cannot be kept under \"%1\", whose transform is singular (a scale of 0)")
                    .arg(m_anchor.id())};
        m_cacheKey = cacheKey;
        m_change = glm::inverse(space) * node.computeParentSpace(node.parent());
        m_mirror = full ? computeMirrorSigns(node.parent()) * m_parentMirror : glm::vec3{1};
    }
    if (!isSingular(m_change)) return node.transform().premultiplied(m_change, m_mirror);

    // The old parent is singular. Skew can represent the result only if the collapsed axes stay independent.
    const glm::dmat4 targetMatrix = m_change * node.transform().matrix();
    const Transform result = node.transform().withMatrix(targetMatrix);
    for (int axis = 0; axis < 3; ++axis) {
        if (glm::distance(result.matrix()[axis], targetMatrix[axis]) > 1e-5 * glm::length(targetMatrix[axis]) + 1e-9)
            return Error{
                TranslatableString::tr(
                    "the world transform of \"%1\" cannot be kept, because its parent's is singular (a scale of 0)")
                    .arg(node.id())};
    }
    return result;
}

} // namespace diorama
