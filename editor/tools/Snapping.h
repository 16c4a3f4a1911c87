#pragma once

#include "editor/tools/Tool.h"
#include "model/queries/RayCast.h"

namespace diorama {

[[nodiscard]] double snapToStep(double value, double step);

/// The intersection of `ray` with a plane; empty if there is none or the angle is grazing.
[[nodiscard]] std::optional<glm::dvec3> intersectPlane(const Ray& ray, const glm::dvec3& point,
                                                       const glm::dvec3& normal);

/// A position and normal to snap to.
struct SnapTarget {
    glm::dvec3 point;
    glm::dvec3 normal;
    bool onSurface; ///< false on the grid or in empty space
};

/// The nearest drawn surface under the cursor that passes `filter`, locked or not; without one, the grid.
[[nodiscard]] SnapTarget findSnapTarget(const ToolContext& context, const NodeFilter& filter = {});

/// The vertex nearest to the cursor in screen space, of the meshes near it. `filter` selects the nodes that rays hit,
/// and `accepts` the hit nodes whose vertices count.
[[nodiscard]] std::optional<glm::dvec3> findNearestVertex(const ToolContext& context, const NodeFilter& filter = {},
                                                          const NodeFilter& accepts = {});

/// The state of the snapped nodes at the start of a gesture.
struct SurfaceSnapSource {
    glm::dvec3 pivot;
    glm::dvec3 up;
    BoundingBox bounds;

    /// The world-space transform that moves it onto `snapTarget`, with the active snap settings.
    [[nodiscard]] glm::dmat4 computeSnapTransform(const SnapTarget& snapTarget, const ToolContext& context) const;
};

} // namespace diorama
