#pragma once

namespace diorama {

void registerInstancingEditor();

} // namespace diorama
