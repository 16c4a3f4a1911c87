#pragma once

#include "serialization/merge/NodeTable.h"

namespace diorama {

enum class MergeSide : bool { Ours, Theirs };

/// An unresolved merge conflict. The file contains our side, and the nodes that either side kept.
struct Conflict {
    enum class Kind : std::uint8_t {
        Value,   ///< at `path`, or of the entire node if `path` is empty
        Removal, ///< of the node's subtree by one side, while the other changed something in it
        Parent,  ///< each side maps ids to parents, with several entries for a cycle
        Order,   ///< each side is the id of the previous sibling
        File,    ///< a top-level key of the file
    };

    Kind kind;
    NodeId node;
    MemberPath path{};
    /// Empty if that side omits the value or has removed the node. For Kind::Removal, the side that kept the node lists
    /// the ids that it changed.
    std::optional<Value> base{}, ours{}, theirs{};
    /// For Kind::Parent: the previous sibling of each node on their side; empty for a first child.
    ValueMap previousSiblings{};
    /// For Kind::Removal: the nodes in the subtree that the removing side has outside it, each with its parent and
    /// transform on that side.
    ValueMap relocatedNodes{};

    [[nodiscard]] Value toValue() const;
    /// A short description of what conflicts.
    [[nodiscard]] std::string describeSubject() const;
    /// `getName` returns the display name for a node id.
    [[nodiscard]] std::string describe(MergeSide side, const std::function<std::string(const NodeId&)>& getName) const;
    /// The inverse of `toValue`. Fails if `value` is malformed.
    [[nodiscard]] static Result<Conflict> createFromValue(const Value& value);
};

/// Resolves the conflicts at `indices` in the table's conflict list to `side`, and removes them from the list.
Result<> resolveConflicts(NodeTable& table, std::span<const std::size_t> indices, MergeSide side,
                          const ComponentTypes& builtins = {});

} // namespace diorama
