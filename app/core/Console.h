#pragma once

#include <string>

namespace diorama {

/// Writes a line to standard error.
void printError(const std::string& message);

} // namespace diorama
