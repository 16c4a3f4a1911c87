#pragma once

#include "serialization/merge/NodeTable.h"

namespace diorama {

struct Difference {
    enum class Kind : std::uint8_t { Added, Removed, Moved, Changed };

    Kind kind;
    NodeId node;
    std::string name;
    std::string property{}; ///< the changed property; for a move, `parent`, or `order` among the same siblings
    Value from{};           ///< a value, a parent id or a sibling index
    Value to{};
    std::string fromName{}; ///< the parent's name
    std::string toName{};

    /// The node's name and id.
    [[nodiscard]] std::string formatSubject() const;
    /// A short description of the change.
    [[nodiscard]] std::string formatSummary() const;
    [[nodiscard]] std::string formatLine() const;
    [[nodiscard]] std::string json() const;
};

/// Returns the differences in the order of `after`, followed by the removals. Omitted values of `builtins` are given as
/// their defaults.
[[nodiscard]] std::vector<Difference> diff(const NodeTable& before, const NodeTable& after,
                                           const ComponentTypes& builtins = {});

} // namespace diorama
