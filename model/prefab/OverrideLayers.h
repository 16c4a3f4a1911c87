#pragma once

#include "model/prefab/PrefabSnapshot.h"
#include "model/scene/PrefabLink.h"

namespace diorama {

/// One prefab nesting level of a node. Index 0 is the node itself; index i + 1 is the source node of index i.
struct OverrideLayer {
    const Node* node;
    const Node* instance; ///< in the same file; null in the last layer, where the node is defined

    [[nodiscard]] std::string_view target() const { return getTargetId(node->id()); }
    [[nodiscard]] const NodeOverrides& overrides() const { return instance->link()->getOverrides(target()); }
};

/// Outermost first. The list ends early at a placeholder or a missing node.
[[nodiscard]] std::vector<OverrideLayer> getOverrideLayers(const Node& node);

/// The node of the outermost prefab that `node` is inherited from; null if there is none.
[[nodiscard]] const Node* findSourceNode(const Node& node);

/// Whether `source`, a node of the prefab of `instance`, has a non-zero origin that comes from a model file.
[[nodiscard]] bool hasModelPivot(const Node& instance, const Node& source);
/// The link of `node`, or of the nested instance that it is inherited from. Null for other nodes.
[[nodiscard]] const PrefabLink* findNearestLink(const Node& node);

/// Maps `id` from the file of layer 0 to the file of layer `depth`; empty if the node is outside that prefab.
[[nodiscard]] NodeId findIdInLayer(std::span<const OverrideLayer> layers, std::size_t depth, NodeId id);

} // namespace diorama
