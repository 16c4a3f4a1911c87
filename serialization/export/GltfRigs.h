#pragma once

#include "model/features/rig/RigComponents.h"
#include "model/scene/Scene.h"
#include "serialization/export/GltfWriter.h"

namespace diorama {

/// Writes the skins and animations of a scene. Both refer to nodes by index, so they are written after all nodes.
class GltfRigs {
public:
    /// The glTF indices that a node was exported to.
    struct NodeIndices {
        std::size_t outer = 0; ///< the glTF node that is a child of the parent
        std::size_t inner = 0; ///< the glTF node with the contents; equals `outer` unless the node is skewed
        std::size_t morphTargets = 0;
        std::optional<std::size_t> camera{};
        std::optional<std::size_t> light{};
    };

    GltfRigs(const Scene& scene, GltfWriter& writer);

    [[nodiscard]] bool isTarget(const Node& node) const
    {
        return !m_nodeIndices.empty() && m_nodeIndices.contains(&node);
    }
    /// The record of the target `node`, which the caller fills in.
    [[nodiscard]] NodeIndices& getNodeIndices(const Node& node) { return m_nodeIndices[&node]; }
    /// The index of the skin for `mesh` on `node`. Empty if it has no skin, or if a joint is missing.
    [[nodiscard]] std::optional<std::size_t> addSkin(const Node& node, const Mesh& mesh);
    void add(const AnimationComponent& component) { m_animated.push_back(&component); }
    void finish();

private:
    struct SkinEntry {
        std::string name;
        std::size_t serial;
        std::vector<const Node*> joints;
        std::size_t inverseBinds;

        auto operator<=>(const SkinEntry&) const = default;
    };

    [[nodiscard]] const Node* findExportedNode(const NodeRef& ref) const;
    [[nodiscard]] std::vector<std::string> getTargets(const Animation::Channel& channel, const Node* node);

    const Scene& m_scene;
    GltfWriter& m_writer;
    std::unordered_map<const Node*, NodeIndices> m_nodeIndices;
    std::map<SkinEntry, std::size_t> m_skins;
    std::vector<const AnimationComponent*> m_animated;
};

} // namespace diorama
