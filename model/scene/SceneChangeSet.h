#pragma once

#include "model/scene/Node.h"

namespace diorama {

/// The changes that a batch of edits made to a scene, for its observers. A node may be listed more than once. Every
/// listed node is alive during the notification; one that is no longer in the scene has been removed.
struct SceneChangeSet {
    SceneChangeSet() = default;
    SceneChangeSet(SceneChangeSet&&) = default;
    SceneChangeSet& operator=(SceneChangeSet&&) = default;

    std::vector<const Node*> added;       ///< the roots of new subtrees
    std::vector<const Node*> subtrees;    ///< removed, moved to another parent, or shown or hidden
    std::vector<const Node*> transformed; ///< the roots of subtrees whose world matrices changed
    std::vector<const Node*> nodes;       ///< their own properties, components or overrides
    bool structure = false;               ///< some node's children, or which nodes are present
    bool values = false;                  ///< of `nodes`, anything but their local transforms
    bool renamed = false;
    bool assets = false;              ///< any mesh, image or material may have been replaced
    std::vector<Node::Ptr> discarded; ///< keeps alive the listed nodes that nothing else owns

    /// Addresses of nodes that left a scene which tracks changes. They may have been destroyed, or reused since.
    std::vector<const Node*> destroyed;

    [[nodiscard]] bool empty() const { return !structure && !assets && nodes.empty(); }

    void append(SceneChangeSet other);

    /// Runs `change` on a node's properties or components, and records what that did.
    template <class Change> void modify(Node& node, const Change& change)
    {
        const auto getTransformState = [&] {
            return std::tuple{node.transform(), node.inherit(), node.transformAutoUpdate(), node.frozenWorld()};
        };
        const auto before = getTransformState();
        const std::string name = node.name(); // NOLINT(performance-unnecessary-copy-initialization): it may change
        const std::pair visibility{node.isActiveAndVisible(), node.layer()};
        change();
        nodes.push_back(&node);
        values = true;
        renamed = renamed || name != node.name();
        if (visibility != std::pair{node.isActiveAndVisible(), node.layer()}) subtrees.push_back(&node);
        if (before != getTransformState()) transformed.push_back(&node);
    }
};

} // namespace diorama
