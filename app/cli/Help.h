#pragma once

#include "app/cli/Commands.h"

namespace diorama {

// All three are made from the table of commands.

/// The help of `selected`; for the default command, the help of all commands.
[[nodiscard]] std::string formatHelp(const Command& selected);
[[nodiscard]] std::string formatManualPage();
[[nodiscard]] std::string formatBashCompletion();

} // namespace diorama
