#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/import/AssetLibrary.h"

namespace diorama {

/// Reads a model as editable nodes that are independent of `file`: its meshes, materials and images are written to an
/// asset file in `directory`. Its name includes a content hash, so an import never overwrites another scene's assets.
/// `types` must outlive the nodes.
[[nodiscard]] Result<Model> importModel(const Path& file, const Path& directory, AssetLibrary& assets,
                                        const ComponentTypes& types);

} // namespace diorama
