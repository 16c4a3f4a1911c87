#pragma once

#include "model/core/Result.h"

#include <string_view>

namespace diorama {

[[nodiscard]] Result<std::string> decodeBase64(std::string_view text);

} // namespace diorama
