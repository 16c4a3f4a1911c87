#pragma once

#include "serialization/import/common/ModelBuilder.h"
#include "serialization/import/fbx/FbxDocument.h"

namespace diorama {

/// Gives `node` the light or the camera of `model`, if it has one. `target` is the node that it aims at, or null.
void attachFbxAttribute(const FbxDocument& document, const FbxObject& model, Node& node, const Node* target,
                        ModelBuilder& builder);
/// The properties that an artist has added to `model`; null if there are none.
[[nodiscard]] Value readUserProperties(const FbxObject& model);

} // namespace diorama
