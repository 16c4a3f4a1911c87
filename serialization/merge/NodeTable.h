#pragma once

#include "model/scene/ComponentTypes.h"
#include "model/scene/Scene.h"
#include "serialization/io/Files.h"
#include "serialization/json/JsonWriter.h"

namespace diorama {

/// A non-inherited node of a file, as canonical text.
struct NodeRow {
    NodeId id;
    NodeId parent;           ///< empty for the root, and for its children
    std::string membersText; ///< the text of its line after the id and the parent

    [[nodiscard]] static NodeRow createFromNode(const Node& node, JsonWriter& scratch);
    /// The members of `membersText`. Components are a map by id, and so are the ids of removed ones.
    [[nodiscard]] ValueMap members() const;
    /// The inverse of `members()`. Throws if `members` is not a valid node.
    void setMembers(ValueMap members, const ComponentTypes& builtins);
    [[nodiscard]] bool isInstance() const { return membersText.starts_with(",\"prefab\":"); }
};

/// A scene file as rows of text, used for diff, merge and crash recovery.
struct NodeTable {
    /// Paths are written relative to `base`.
    [[nodiscard]] static NodeTable createFromScene(const Scene& scene, const Path& base);
    /// Leaves paths, and components of other types than `builtins`, unchanged. A blank `text`, which git passes for a
    /// missing file, has no rows.
    [[nodiscard]] static Result<NodeTable>
    parse(std::string_view text, const Path& file,
          std::shared_ptr<const ComponentTypes> builtins = std::make_shared<ComponentTypes>());

    /// The canonical text. Fails if a row is unreachable from the root, or exceeds the depth limit.
    [[nodiscard]] Result<std::string> text() const;

    std::vector<NodeRow> rows; ///< the root first, and siblings in order
    ValueMap keys;             ///< the top-level keys of the file
};

/// The built-in types that none of `projectTypes` shadows. Rows treat components of any other type as plain data.
[[nodiscard]] std::shared_ptr<const ComponentTypes>
getUnshadowedBuiltins(const std::vector<std::shared_ptr<const ComponentTypes>>& projectTypes);

using IdList = std::vector<std::string_view>;
/// By `NodeRow::parent`.
[[nodiscard]] std::unordered_map<std::string_view, IdList> groupChildrenByParent(const NodeTable& table);

/// The key path of a value within `NodeRow::members`.
using MemberPath = std::vector<std::string>;
/// Whether the value at `path` is a collection, for which omitted and empty are equivalent.
[[nodiscard]] bool isCollection(const MemberPath& path);
/// Whether `path[depth]` is a field of a component, or a member of one.
[[nodiscard]] bool isInsideComponent(const MemberPath& path, std::size_t depth);
/// Sets the value at `path`, or erases it if `value` is empty. Does nothing if an ancestor is missing.
void setMemberAt(ValueMap& members, const MemberPath& path, const std::optional<Value>& value, std::size_t depth = 0);
/// A component's id is its type's name, with a number if the node has several, unless the user has chosen another.
[[nodiscard]] inline std::string_view guessTypeName(std::string_view componentId)
{
    return componentId.substr(0, componentId.find_last_not_of("0123456789") + 1);
}
/// Formats `path` in script syntax, such as `light.intensity`.
[[nodiscard]] std::string formatPropertyPath(const MemberPath& path);
/// A null pointer is an omitted value. Key order is ignored, except for components or if `ordered` is set.
[[nodiscard]] bool isSame(const Value* a, const Value* b, bool ordered = false);

} // namespace diorama
