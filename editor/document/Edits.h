#pragma once

#include "model/scene/PrefabLink.h"

#include <variant>

namespace diorama {

// An edit is plain data that names nodes by id. Each kind takes many nodes, so that a bulk change is one pass.

/// The destination of a node. `index` is its final index among the children of `parent`, excluding inherited ones, so
/// that it stays valid after the prefab has changed.
struct InsertionPoint {
    NodeId parent;
    std::size_t index = Node::atEnd;
};

struct AddEdit {
    struct Item {
        Node::Ptr subtree;
        InsertionPoint destination;
    };
    std::vector<Item> items;
};

/// Removes subtrees; the inverse edit owns them. No node in `nodes` is a descendant of another.
struct RemoveEdit {
    NodeIds nodes;
};

/// Detaches all the nodes from their parents, then inserts each at its `destination`.
struct DetachEdit {
    struct Item {
        NodeId node;
        InsertionPoint destination;
    };
    std::vector<Item> items;
};

/// Sets an entire property to values that it has already validated.
struct SetEdit {
    struct Item {
        NodeId node;
        Value value;
    };
    std::string path;
    std::vector<Item> items;
};

/// Adds or replaces the component `id`, or removes it if `component` is null.
struct SetComponentEdit {
    struct Item {
        NodeId node;
        std::string id;
        std::unique_ptr<Component> component;
        std::size_t index = Node::atEnd;
    };
    std::vector<Item> items;
};

/// Replaces all that an instance overrides on one node, which is named by its full id.
struct SetOverridesEdit {
    struct Item {
        NodeId node;
        NodeOverrides overrides;
    };
    std::vector<Item> items;
    /// Whether an id that a prefab has renamed since the edit was created is resolved to the current id.
    bool resolvesRenames = true;
};

/// Copies the properties, components and unknown keys of `nodes` to the scene's nodes with the same ids. An instance
/// receives only the transform and the unknown keys.
struct SetContentsEdit {
    std::vector<Node::Ptr> nodes;
};

/// Replaces the file's top-level keys other than its nodes, such as the merge conflicts.
struct SetFileKeysEdit {
    PropertyOwner keys;
};

using Edit = std::variant<AddEdit, RemoveEdit, DetachEdit, SetEdit, SetComponentEdit, SetOverridesEdit, SetContentsEdit,
                          SetFileKeysEdit>;
using Edits = std::vector<Edit>;

/// The result of an operation: the edits of one undo step.
struct EditBatch {
    std::string label;
    Edits edits{};
    NodeIds created{}; ///< the roots of the added subtrees, which become the selection
};

/// The `InsertionPoint::index` of a local (not inherited) node.
[[nodiscard]] std::size_t getLocalIndex(const Node& node);

} // namespace diorama
