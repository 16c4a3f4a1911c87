#pragma once

namespace diorama {

// The commands that belong to no feature.
void registerNodeCommands();
void registerTransformCommands();
void registerPrefabCommands();
void registerDocumentCommands();

} // namespace diorama
