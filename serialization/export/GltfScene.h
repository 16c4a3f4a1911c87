#pragma once

#include "model/scene/Scene.h"
#include "serialization/export/GltfWriter.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Adds the scene's nodes and their dependencies to `writer`. Returns notes on what glTF cannot represent.
[[nodiscard]] std::vector<std::string> writeGltfScene(const Scene& scene, const Path& base, GltfWriter& writer);

} // namespace diorama
