#pragma once

#include "model/scene/Scene.h"
#include "serialization/io/Files.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

/// The canonical text of a scene: one node per line, depth first, defaults omitted. `out` determines how paths are
/// written.
[[nodiscard]] std::string toJson(const Scene& scene, const JsonWriter& out = JsonWriter{});

Result<> writeScene(const Scene& scene, const Path& file);

/// The non-inherited nodes, in file order.
[[nodiscard]] std::vector<const Node*> listSavedNodes(const Scene& scene);
/// The file text for the top-level `keys` and the node `lines`, which include their commas and line breaks.
[[nodiscard]] std::string formatSceneFile(const ValueMap& keys, std::span<const std::string_view> lines);

} // namespace diorama
