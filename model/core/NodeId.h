#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Identifies a node for its lifetime, independent of its name and its position in the tree.
using NodeId = std::string;
using NodeIds = std::vector<NodeId>;

/// A random id, so that two branches of one file never generate the same id.
[[nodiscard]] NodeId generateId();

/// Whether `id` is 1 to 64 of A-Z, a-z, 0-9, _ and -. Component ids follow the same rule.
[[nodiscard]] bool isValidId(std::string_view id);

/// Converts `text` to a valid id that ends in `suffix`: invalid characters become _, and long text is truncated.
[[nodiscard]] std::string toValidId(std::string_view text, std::string_view suffix = {});

} // namespace diorama
