#pragma once

#include "model/scene/Node.h"

namespace diorama {

/// Fails if `node` has no parent, or if `parent` is `node` or one of its descendants.
Result<> checkReparent(const Node& node, const Node& parent);

/// Computes the local transforms that preserve world transforms under a new parent. Cheap for consecutive siblings.
class ReparentTransformSolver {
public:
    explicit ReparentTransformSolver(const Node& parent) : ReparentTransformSolver{parent, {}} {}
    /// For a parent that is yet to be added under `grandparent`.
    ReparentTransformSolver(const Node& grandparent, const Transform& parent);

    /// Fails when the new parent's transform is singular.
    [[nodiscard]] Result<Transform> getTransform(const Node& node);

private:
    const Node& m_anchor;
    glm::dmat4 m_parentWorld;
    glm::vec3 m_parentMirror;

    // Cached for the last node, and valid for its siblings.
    std::optional<std::pair<const Node*, Inherit>> m_cacheKey;
    glm::dmat4 m_change{1};
    glm::vec3 m_mirror{1};
};

} // namespace diorama
