#pragma once

#include "serialization/import/fbx/FbxTree.h"

namespace diorama {

/// Samples each take into linear channels of translation, rotation, scale and morph weights that start at 0 seconds.
[[nodiscard]] Animations sampleFbxAnimations(const FbxDocument& document, std::span<const FbxTake> takes,
                                             const FbxNodes& nodes, ModelBuilder& builder);

} // namespace diorama
