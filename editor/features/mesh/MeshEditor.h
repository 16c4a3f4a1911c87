#pragma once

namespace diorama {

void registerMeshEditor();

} // namespace diorama
