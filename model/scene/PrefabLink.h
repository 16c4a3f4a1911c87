#pragma once

#include "model/scene/Node.h"

#include <map>
#include <set>

namespace diorama {

class PrefabSnapshot;

/// An instance's overrides of one node of its prefab. Node ids in it are those of the instance's file.
struct NodeOverrides {
    std::map<std::string, Value, std::less<>> values; ///< by property path
    std::vector<std::shared_ptr<const Component>> addedComponents;
    std::set<std::string, std::less<>> removedComponents;
    bool removed = false;
    NodeId parent;    ///< empty to keep the parent from the prefab
    NodeIds children; ///< the order of those children that are listed
    /// Whether the transform values are relative to the pivot that the node has in its model. Those of a version 1
    /// scene are not, as its models had no pivots.
    bool usesModelPivot = false;

    [[nodiscard]] bool empty() const { return *this == NodeOverrides{}; }
    /// The index of the id `component` in `addedComponents`; `addedComponents.size()` if it is not found.
    [[nodiscard]] std::size_t findAddedComponentIndex(std::string_view component) const;
    [[nodiscard]] bool hasTransformValues() const;
    /// Erases the values at `path` and its subpaths: its axes, or a component's fields.
    void eraseValues(std::string_view path);

    bool operator==(const NodeOverrides&) const = default;
};

/// Moves to `target` those overrides of `source` that do not conflict with its own.
void mergeOverrides(NodeOverrides& target, NodeOverrides& source);

/// By target: a node's id without the instance's part, or "." for the instance itself.
using Overrides = std::map<std::string, NodeOverrides, std::less<>>;
inline constexpr std::string_view rootTarget = ".";

/// Makes a node an instance. `source` and `overrides` are saved; the nodes that they expand to are not.
struct PrefabLink {
    AssetRef source;
    Overrides overrides{};
    Symbol base{}; ///< the base directory of paths in overrides that have not been typed yet

    std::shared_ptr<const PrefabSnapshot> snapshot{}; ///< what it was last expanded from; null for a placeholder
    std::string problem{};                            ///< why it is a placeholder
    std::map<NodeId, NodeId> ambiguousRenames{};      ///< former ids whose current node had to be assumed

    [[nodiscard]] const NodeOverrides& getOverrides(std::string_view target) const;
};

/// `lamp1` for `lamp1/bulb`, and for `lamp1` itself.
[[nodiscard]] std::string_view getInstanceId(std::string_view id);
/// `bulb` for `lamp1/bulb`; "." for `lamp1`.
[[nodiscard]] std::string_view getTargetId(std::string_view id);
[[nodiscard]] NodeId joinId(std::string_view instance, std::string_view target);
/// Whether `path` equals `prefix`, or starts with `prefix` followed by `separator`.
[[nodiscard]] bool hasPathPrefix(std::string_view path, std::string_view prefix, char separator);

/// The instance that records changes to `node`: the node itself, the one that it is inherited from, or null.
[[nodiscard]] const Node* findOwningInstance(const Node& node);

/// Whether a path names a part of the local transform, which is an instance's own and never an override.
[[nodiscard]] bool isTransformPath(std::string_view path);

/// Adds a child to `instance` as a placeholder for `id`, until the instance is expanded or while its prefab lacks that
/// node.
Node& addPlaceholderNode(Node& instance, NodeId id);

} // namespace diorama
