#pragma once

#include <string_view>

namespace diorama {

/// Whether `typed` is probably a misspelling of `expected`: ignoring case and separators they are equal, or differ by
/// one inserted, deleted, replaced or transposed letter. Names of up to three letters and numbered names are not
/// compared that loosely, since `key`, `keys` and `key2` are all plausible.
[[nodiscard]] bool isMisspelling(std::string_view typed, std::string_view expected);

} // namespace diorama
