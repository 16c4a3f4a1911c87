#pragma once

#include <cstdint>

namespace diorama {

/// The state of an edit in a field. Previews end in a commit or a cancel.
enum class Phase : std::uint8_t { Preview, Commit, Cancel };

} // namespace diorama
