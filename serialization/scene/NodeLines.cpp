#include "serialization/scene/NodeLines.h"

#include <algorithm>

namespace diorama {

std::optional<NodeLines> NodeLines::createFromText(std::string_view text)
{
    constexpr std::size_t chunkBytes = std::size_t{256} << 10U;
    constexpr std::string_view listPrefix = "\n\"nodes\": [";
    if (text.size() < 2 * chunkBytes) return std::nullopt;
    const std::size_t key = text.substr(0, chunkBytes).find(listPrefix);
    const std::size_t end = text.rfind("\n]");
    if (key == std::string_view::npos || end == std::string_view::npos || end < key + listPrefix.size())
        return std::nullopt;

    const std::size_t start = key + listPrefix.size();
    std::string_view remainder = text.substr(start, end - start);
    NodeLines lines{std::string{text.substr(0, start)}.append(text.substr(end)),
                    start - 1,
                    {},
                    static_cast<std::size_t>(std::ranges::count(remainder, '\n'))};
    // A line break never occurs inside a string, nor inside a node in the canonical layout.
    for (std::size_t next = remainder.find("\n{", chunkBytes); next != std::string_view::npos;
         next = remainder.find("\n{", chunkBytes)) {
        const std::size_t comma = remainder.find_last_not_of('\r', next - 1);
        if (comma == std::string_view::npos || comma == 0 || remainder.substr(comma - 1, 2) != "},")
            return std::nullopt;
        lines.chunks.push_back(remainder.substr(0, comma));
        remainder.remove_prefix(next);
    }
    lines.chunks.push_back(remainder);
    return lines;
}

} // namespace diorama
