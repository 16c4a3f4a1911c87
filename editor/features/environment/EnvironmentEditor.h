#pragma once

namespace diorama {

void registerEnvironmentEditor();

} // namespace diorama
