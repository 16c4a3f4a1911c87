#pragma once

#include "editor/render/Batches.h"
#include "editor/render/DisplayState.h"
#include "model/scene/Renderable.h"
#include "model/scene/Scene.h"

namespace diorama {

/// Synchronizes a BatchSet with the draw items of a scene, from its change sets. The cost is proportional to the
/// change.
class RenderSceneSynchronizer {
public:
    enum class UpdateScope : bool { Everything, TransformsAndSelection };

    /// With `prefabMatrix`, the scene is a prefab that is being edited in place.
    RenderSceneSynchronizer(const Scene& scene, const DisplayState& state, BatchSet& batches,
                            const std::optional<glm::mat4>& prefabMatrix = std::nullopt);
    RenderSceneSynchronizer(const RenderSceneSynchronizer&) = delete;
    RenderSceneSynchronizer& operator=(const RenderSceneSynchronizer&) = delete;
    ~RenderSceneSynchronizer() { removeAllInstances(); }

    [[nodiscard]] const Scene& scene() const { return *m_scene; }
    [[nodiscard]] const DisplayState& displayState() const { return m_state; }

    void applyChanges(const SceneChangeSet& changes);
    /// For nodes whose DisplayState has changed.
    void synchronizeSubtrees(std::vector<const Node*> roots, UpdateScope scope = UpdateScope::Everything);
    /// Rebuilds everything from `scene`, which may be another object.
    void resetScene(const Scene& scene);

    /// For diagnostics.
    [[nodiscard]] std::size_t visitedNodeCount() const { return m_visitedNodeCount; }

private:
    struct InheritedState {
        bool isDrawn;
        bool isSelected;
    };
    struct PendingInstance {
        Batch* batch;
        Instance instance;
    };
    /// The state that determines the instances of a draw item, other than its instance blocks.
    struct ItemState {
        MeshPtr mesh;
        BatchKey key;
        glm::mat4 world;
        glm::vec4 tint;
        bool isSelected;
        bool operator==(const ItemState&) const = default;
    };
    struct BlockSlots {
        std::shared_ptr<const InstanceSet::Block> block;
        ItemState state;
        std::uint64_t firstOrder;
        std::vector<Slot> instanceSlots{};
    };

    void removeAllInstances();
    void removeNode(const Node* address);
    [[nodiscard]] InheritedState getParentState(const Node& node) const;
    [[nodiscard]] InheritedState getNodeState(InheritedState parentState, const Node& node) const;
    void synchronizeSubtree(const Node& node, InheritedState parentState, UpdateScope scope);
    /// Updates a node without instance blocks in its current batches. False if it needs other batches.
    [[nodiscard]] bool tryUpdateInPlace(const Node& node, bool isSelected);
    void synchronizeNode(const Node& node, InheritedState state);
    [[nodiscard]] ItemState getItemState(const Node& node, const DrawItem& item, bool isSelected) const;
    void collectPendingInstances(const ItemState& state, std::span<const MeshInstance> instances);
    /// Moves the pending instances into `instanceSlots`.
    void commitPendingInstances(std::vector<Slot>& instanceSlots, std::uint64_t firstOrder);
    void synchronizeBlocks(const Node& node, std::vector<BlockSlots> blocks);
    [[nodiscard]] float getInstanceFlags(bool isSelected) const;
    [[nodiscard]] glm::mat4 getWorldMatrix(const Node& node) const
    {
        return m_prefabMatrix ? *m_prefabMatrix * node.cachedWorldTransform() : node.cachedWorldTransform();
    }

    const Scene* m_scene;
    const DisplayState& m_state;
    BatchSet& m_batches;
    std::optional<glm::mat4> m_prefabMatrix;
    std::unordered_map<const Node*, std::vector<Slot>> m_slots; ///< of the draw items without instances
    std::unordered_map<const Node*, std::vector<BlockSlots>> m_blockSlots;
    std::vector<PendingInstance> m_pendingInstances;
    std::size_t m_visitedNodeCount = 0;
};

} // namespace diorama
