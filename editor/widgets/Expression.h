#pragma once

#include "model/core/Result.h"

#include <functional>

namespace diorama {

/// Parses number field input: arithmetic such as `2*(1.5+1)`, with a decimal point or comma, or a relative change such
/// as `+=3`. The returned function maps the old value to the new one.
[[nodiscard]] Result<std::function<double(double)>> parseNumberInput(std::string text);

} // namespace diorama
