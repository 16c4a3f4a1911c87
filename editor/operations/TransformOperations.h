#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"

namespace diorama {

/// Whether the children of a moved node move with it, unless they are listed themselves.
enum class Children : bool { Follow, Stay };

/// Returns the matrix that premultiplies a node's world matrix. It must be invertible and must not mirror.
using WorldDeltaFunction = std::function<glm::dmat4(const Node&)>;

/// Changes world transforms. `%1` in `label` receives the description of `nodes`. Fails under a singular parent.
[[nodiscard]] Result<EditBatch> transformNodes(const Scene& scene, std::span<const NodeId> nodes,
                                               const WorldDeltaFunction& worldDelta, TranslatableString label,
                                               Children children = Children::Follow);
[[nodiscard]] Result<EditBatch> moveNodes(const Scene& scene, std::span<const NodeId> nodes, const glm::dvec3& offset,
                                          Children children = Children::Follow);

/// Rotates each node to face the world position `target`, as `Node::lookAt` does.
[[nodiscard]] Result<EditBatch> aimAt(const Scene& scene, std::span<const NodeId> nodes, const glm::vec3& target);

/// The local transform that gives `node` the world matrix `worldDelta · world`. Throws under a singular parent.
[[nodiscard]] Transform computeLocalTransformAfterDelta(const Node& node, const glm::dmat4& worldDelta);

/// `linear`, applied about `point`.
[[nodiscard]] glm::dmat4 applyAroundPivot(const glm::dvec3& point, const glm::dmat3& linear);
[[nodiscard]] glm::dmat4 createTranslation(const glm::dvec3& offset);
/// Exact at multiples of 90 degrees about an axis of the world.
[[nodiscard]] glm::dmat3 createRotation(const glm::dvec3& axis, double degrees);
/// The shortest rotation from the unit vector `from` to the unit vector `to`.
[[nodiscard]] glm::dmat3 computeRotationBetween(const glm::dvec3& from, const glm::dvec3& to);

} // namespace diorama
