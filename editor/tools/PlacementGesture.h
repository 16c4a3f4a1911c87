#pragma once

#include "editor/tools/Tool.h"

namespace diorama {

/// Creates an instance of each of `files`. Fails if one does not load.
[[nodiscard]] Result<std::vector<Node::Ptr>> createInstances(const Document& document, std::span<const Path> files);

/// Adds `nodes` under the root, and snaps them to the surface under the cursor, offset by `surfaceOffset`, until the
/// gesture finishes.
[[nodiscard]] Result<std::unique_ptr<Gesture>> startPlacing(const ToolContext& context, std::vector<Node::Ptr> nodes,
                                                            float surfaceOffset = 0);

/// Assigns the texture or material `file` to the mesh under the cursor.
[[nodiscard]] std::unique_ptr<Gesture> startMaterialAssignment(const ToolContext& context, const Path& file);

/// Assigns the texture or material `file` to every mesh in the subtrees of `nodes`.
[[nodiscard]] Result<EditBatch> assignMaterial(const Document& document, std::span<const NodeId> nodes,
                                               const Path& file);

} // namespace diorama
