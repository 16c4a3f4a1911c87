#pragma once

#include "model/values/Property.h"

namespace diorama {

/// The properties that every node has, in the order in which files list them.
[[nodiscard]] std::span<const Property> nodeProperties();

} // namespace diorama
