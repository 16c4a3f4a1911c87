#pragma once

#include "serialization/json/Json.h"

namespace diorama {

/// Converts `jsonText` to CBOR, preserving key order and numeric values.
[[nodiscard]] std::string toCbor(std::string_view jsonText);

/// Whether `cbor` has indefinite-length strings, which `toCbor` never writes. nlohmann would recurse into them without
/// a depth limit.
[[nodiscard]] bool hasIndefiniteLengthStrings(std::string_view cbor);

} // namespace diorama
