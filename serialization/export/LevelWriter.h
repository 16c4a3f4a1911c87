#pragma once

#include "model/scene/Scene.h"
#include "serialization/io/Files.h"

namespace diorama {

/// Returns the expanded scene of a prefab or a model.
using PrefabLookup = std::function<Result<const Scene*>(const AssetRef&)>;

/// Serializes a level deterministically. Assets are named by their paths relative to `base`. It does not validate the
/// scene: an asset or a prefab that cannot be loaded is omitted.
[[nodiscard]] Result<std::string> toLevel(const Scene& scene, const Path& base, const PrefabLookup& prefabs);

} // namespace diorama
