#pragma once

namespace diorama {

void registerColliderEditor();

} // namespace diorama
