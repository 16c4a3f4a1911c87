#include "app/core/Console.h"

#include <iostream>

namespace diorama {

void printError(const std::string& message) { std::cerr << "diorama: " << message << '\n'; }

} // namespace diorama
