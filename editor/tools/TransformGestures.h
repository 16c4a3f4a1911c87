#pragma once

#include "editor/tools/Gizmo.h"

namespace diorama {

/// The drag of one of a gizmo's handles. With Alt held at the press, it drags copies.
[[nodiscard]] std::unique_ptr<Gesture> startTransform(const ToolContext& context, const Gizmo& gizmo, Handle handle);

/// Drags the selection by its `vertex` onto a vertex of an unselected node.
[[nodiscard]] std::unique_ptr<Gesture> startVertexMove(const ToolContext& context, const glm::dvec3& vertex);

} // namespace diorama
