#pragma once

#include "editor/document/Edits.h"
#include "model/scene/Scene.h"

namespace diorama {

/// Sets a property, or one axis of it, on every node. A path in a string is relative to `base`.
[[nodiscard]] Result<EditBatch> setProperty(const Scene& scene, std::span<const NodeId> nodes, std::string_view path,
                                            const Value& value, const std::filesystem::path& base = {});

/// As `setProperty`, but `update` computes each node's value from its current one.
[[nodiscard]] Result<EditBatch> updateProperty(const Scene& scene, std::span<const NodeId> nodes, std::string_view path,
                                               const std::function<Value(const Value& old)>& update,
                                               const std::filesystem::path& base = {});

/// Adds a copy of `component` to every node. If its id is in use, appends a number if `renumber` is true, and otherwise
/// fails.
[[nodiscard]] Result<EditBatch> addComponent(const Scene& scene, std::span<const NodeId> nodes,
                                             const Component& component, bool renumber = true);

[[nodiscard]] Result<EditBatch> removeComponent(const Scene& scene, std::span<const NodeId> nodes,
                                                const std::string& id);

} // namespace diorama
