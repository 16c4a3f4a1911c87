#pragma once

#include "model/scene/ComponentTypes.h"
#include "serialization/import/common/Model.h"
#include "serialization/import/gltf/GltfFile.h"

namespace diorama {

/// Restores what Diorama's export has stored in `extras.diorama`: layers, components and the references between them.
/// `nodes` has the node for each of the file's, or null. Meshes keep what the glTF draws, as their sources may be gone.
void restoreExportedNodes(const GltfFile& gltf, std::span<Node* const> nodes, const ComponentTypes& types, ModelUse use,
                          const ExternalFileResolver& fileResolver);

} // namespace diorama
