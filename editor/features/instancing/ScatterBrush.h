#pragma once

namespace diorama {

void registerScatterBrush();

} // namespace diorama
