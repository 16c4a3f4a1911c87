#pragma once

#include "editor/document/Edits.h"
#include "model/prefab/References.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

namespace diorama {

/// Collects an operation's edits. Only this class decides how a change is recorded: directly on local nodes, and as an
/// override on inherited ones. Its functions throw Error; use it inside `catchError`.
class EditBuilder {
public:
    /// How to handle inherited nodes that were reparented under a removed node.
    enum class ReparentedNodePolicy : bool { RemoveNodes, RestoreParent };

    explicit EditBuilder(const Scene& scene) : m_scene{scene} {}

    /// Which part of a struct, or of a list of structs, an instance overrides when it is set.
    enum class OverrideScope : bool { WholeValue, ChangedMembers };

    /// A path in a string is relative to `base`. List elements without ids get them.
    void set(const Node& node, std::string_view path, Value value, const std::filesystem::path& base = {},
             OverrideScope scope = OverrideScope::WholeValue);
    /// Records only the parts that differ, and of a position or a scale only the axes.
    void setTransform(const Node& node, const Transform& transform);

    /// The id of `component` must be unused on `node`.
    void addComponent(const Node& node, std::unique_ptr<Component> component);
    void removeComponent(const Node& node, const std::string& id);

    /// Adds new subtrees under `parent`, each before the child that now has its index. Call once per parent.
    void add(const Node& parent, std::vector<Node::Insertion> insertions);
    /// `nodes` are in tree order, and none is a descendant of another.
    void remove(std::span<const Node* const> nodes,
                ReparentedNodePolicy reparentedNodes = ReparentedNodePolicy::RemoveNodes);
    /// Moves `nodes` (as for `remove`) under `parent`, before the child that now has the index `before`. Local
    /// transforms are unchanged.
    void move(std::span<const Node* const> nodes, const Node& parent, std::size_t before);
    /// As `move`, but under the new node `group`, which is inserted under `parent` at the index `before`.
    void moveIntoNewGroup(std::span<const Node* const> nodes, Node::Ptr group, const Node& parent, std::size_t before);

    /// The pending, mutable overrides of the node with the full id `id`.
    NodeOverrides& getOverrides(const NodeId& id);
    /// Appends `edit` unchanged. It is applied after the value changes.
    void append(Edit edit) { m_structure.push_back(std::move(edit)); }

    [[nodiscard]] EditBatch finish(std::string label, NodeIds created = {});

private:
    struct Child {
        NodeId id;
        bool inherited;
    };

    void setLocalValue(const Node& node, std::string_view path, Value accepted);
    void overrideValue(const Node& node, std::string_view path, const PropertyAddress& address, const Value& accepted,
                       OverrideScope scope);
    void setParent(const Node& node, const Node& newParent, const NodeId& parentId);
    void recordOrder(const Node& parent, const std::vector<Child>& children);

    const Scene& m_scene;
    std::map<std::string, SetEdit, std::less<>> m_sets;
    SetComponentEdit m_components;
    std::map<NodeId, NodeOverrides> m_overrides;
    Edits m_structure;
};

/// The nodes with `ids`. Throws if one does not exist.
[[nodiscard]] std::vector<const Node*> resolveNodes(const Scene& scene, std::span<const NodeId> ids);

/// As above, in tree order and without descendants of other listed nodes. Throws if the root is among them.
[[nodiscard]] std::vector<const Node*> resolveSubtreeRoots(const Scene& scene, std::span<const NodeId> ids);

/// Describes `nodes` for an undo label: the name of a single node, otherwise the node count.
[[nodiscard]] std::string describeNodes(std::span<const Node* const> nodes);

} // namespace diorama
