#pragma once

#include <span>

namespace diorama {

/// Runs the command that `arguments` names, and returns the exit status. Creates the application object.
int runCommandLine(std::span<char*> arguments);

} // namespace diorama
