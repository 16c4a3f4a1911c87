#pragma once

#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// The text of a large scene in the canonical layout, split into chunks for parallel parsing. The split is speculative:
/// it is valid if `envelope` has an empty `nodes` at `listOffset` and each chunk parses as a list.
struct NodeLines {
    /// Empty if `text` is small or is not in the canonical layout.
    [[nodiscard]] static std::optional<NodeLines> createFromText(std::string_view text);

    std::string envelope; ///< the text without the nodes
    std::size_t listOffset;
    std::vector<std::string_view> chunks; ///< comma-separated nodes, with no leading or trailing comma
    std::size_t lineCount;
};

} // namespace diorama
