#pragma once

#include "model/scene/ComponentTypes.h"

namespace diorama {

// JSON Schemas (draft 7) of Diorama's files, generated from the property descriptors.

/// For scenes and prefabs, with the fields of each of `types`.
[[nodiscard]] std::string generateSceneSchema(const ComponentTypes& types);
[[nodiscard]] std::string generateMaterialSchema();
[[nodiscard]] std::string generateProjectSchema();

} // namespace diorama
