#pragma once

#include "model/prefab/OverrideLayers.h"
#include "model/prefab/References.h"

namespace diorama {

/// Copies subtrees of an expanded tree into their saved form: non-inherited nodes and unexpanded instances. An
/// inherited node becomes non-inherited, and a nested instance becomes a direct instance with the overrides of all
/// enclosing prefabs. Used to duplicate, copy, create a prefab, apply and unpack.
class SubtreeCloner {
public:
    enum class Unpack : std::uint8_t {
        Nothing,
        OneLevel, ///< `root` must be an instance
        All,      ///< the same; instances that the file added to its subtree stay linked
    };
    /// Returns the id for a copy that becomes a non-inherited node.
    using IdPolicy = std::function<NodeId(const Node&)>;

    explicit SubtreeCloner(IdPolicy ids) : m_policy{std::move(ids)} {}
    [[nodiscard]] static NodeId generateUnusedId(const Node& /*node*/) { return generateId(); }

    /// Omits the nodes of an enclosing instance that an override has reparented into the copied subtree.
    void excludeReparentedNodes() { m_excludesReparentedNodes = true; }

    /// References in the copy still refer to the originals; remap them with `findCopyId` after the last call.
    [[nodiscard]] Node::Ptr copy(const Node& root, Unpack unpack = Unpack::Nothing);

    /// The id of a node's copy; empty if it was not copied.
    [[nodiscard]] NodeId findCopyId(const NodeId& id) const;
    /// Maps references into the copied nodes to the copies, and leaves the others.
    [[nodiscard]] IdMap createCopyIdMap() const;

private:
    /// An instance in the copy, while its original's subtree is being walked.
    struct Link {
        const Node* original;
        Node* copy;
        std::size_t layer;                                             ///< the index of its OverrideLayer
        const Node* definition;                                        ///< the node that has the link in that layer
        std::unordered_map<std::string, const Node*> inheritedNodes{}; ///< by target
    };

    [[nodiscard]] Node::Ptr copyAsNonInherited(const Node& node, std::size_t firstLayer);
    void copyChildren(const Node& node, const std::function<Node&()>& getParentCopy);
    [[nodiscard]] bool tryMapInheritedNode(const Node& node);
    void deriveOverrides(const Link& link) const;
    [[nodiscard]] NodeOverrides computeOverrides(const Link& link, const PrefabSnapshot::Entry& entry,
                                                 const Node& node) const;

    IdPolicy m_policy;
    std::unordered_map<NodeId, NodeId> m_ids;
    std::vector<Link*> m_linkStack;
    bool m_excludesReparentedNodes = false;
    const Node* m_unpackedInstance = nullptr; ///< the instance that is unpacked recursively
};

} // namespace diorama
