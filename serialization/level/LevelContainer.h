#pragma once

#include "model/core/Result.h"

#include <vector>

namespace diorama {

// A level file is the 8 bytes "DIOLEVEL", then little-endian 64-bit words: the version, a checksum of all that follows
// it, the number of sections, and each one's size; then the sections, each padded to 8 bytes. The last is the manifest.

[[nodiscard]] std::string packSections(std::span<const std::string> sections);

/// Returns at least one view into `bytes`. Throws an Error if the file is truncated, corrupt or of a newer version.
[[nodiscard]] std::vector<std::string_view> unpackSections(std::string_view bytes);

} // namespace diorama
