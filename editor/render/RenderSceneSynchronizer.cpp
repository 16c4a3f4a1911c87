#include "editor/render/RenderSceneSynchronizer.h"

#include "model/math/Color.h"

namespace diorama {
namespace {

BatchKey createBatchKey(const MaterialOverrides& overrides, AssetSource& assets)
{
    BatchKey key{};
    key.materialOverrides = overrides.resolved(assets);
    key.hasUnreadableAsset = !overrides.asset.empty() && !assets.load(materialAssets, overrides.asset);
    for (std::size_t i = 0;
         const std::optional<AssetRef>& map : {key.materialOverrides.texture, key.materialOverrides.normalMap}) {
        const Result<ImagePtr> image = assets.loadOptionalImage(map.value_or(AssetRef{}));
        key.images[i++] = image ? image.value().get() : nullptr;
        key.hasUnreadableAsset = key.hasUnreadableAsset || !image;
    }
    return key;
}

void removeInstances(std::span<const Slot> instanceSlots)
{
    for (const Slot& slot : instanceSlots)
        slot.batch->remove(slot);
}

} // namespace

RenderSceneSynchronizer::RenderSceneSynchronizer(const Scene& scene, const DisplayState& state, BatchSet& batches,
                                                 const std::optional<glm::mat4>& prefabMatrix)
    : m_scene{&scene}, m_state{state}, m_batches{batches}, m_prefabMatrix{prefabMatrix}
{
    m_slots.reserve(scene.nodeCount());
    resetScene(scene);
}

void RenderSceneSynchronizer::removeAllInstances()
{
    std::ranges::for_each(std::views::values(m_slots), removeInstances);
    std::ranges::for_each(m_blockSlots | std::views::values | std::views::join, removeInstances,
                          &BlockSlots::instanceSlots);
    m_slots.clear();
    m_blockSlots.clear();
}

void RenderSceneSynchronizer::removeNode(const Node* address)
{
    if (const auto entry = m_slots.extract(address)) removeInstances(entry.mapped());
    if (const auto entry = m_blockSlots.extract(address))
        std::ranges::for_each(entry.mapped(), removeInstances, &BlockSlots::instanceSlots);
}

void RenderSceneSynchronizer::resetScene(const Scene& scene)
{
    removeAllInstances();
    m_scene = &scene;
    scene.updateTransformHierarchy();
    synchronizeSubtrees({&scene.root()});
}

void RenderSceneSynchronizer::applyChanges(const SceneChangeSet& changes)
{
    for (const Node* address : changes.destroyed)
        removeNode(address);
    std::vector<const Node*> roots = changes.transformed;
    if (changes.assets) roots.push_back(&m_scene->root());
    roots.append_range(changes.added);
    roots.append_range(changes.subtrees);
    if (changes.values)
        for (const Node* node : changes.nodes)
            synchronizeNode(*node, getNodeState(getParentState(*node), *node));
    synchronizeSubtrees(std::move(roots), changes.values || changes.structure || changes.assets
                                              ? UpdateScope::Everything
                                              : UpdateScope::TransformsAndSelection);
}

void RenderSceneSynchronizer::synchronizeSubtrees(std::vector<const Node*> roots, UpdateScope scope)
{
    std::ranges::sort(roots);
    roots.erase(std::ranges::unique(roots).begin(), roots.end());
    std::unordered_set<const Node*> rootsWithChildren;
    for (const Node* root : roots)
        if (root->childCount() > 0) rootsWithChildren.insert(root);

    // Siblings share their parent's state. It is empty if the subtree of another root contains them.
    std::unordered_map<const Node*, std::optional<InheritedState>> stateByParent;
    for (const Node* root : roots) {
        const auto [entry, isNew] = stateByParent.try_emplace(root->parent());
        if (isNew || !root->parent()) {
            const Node* ancestor = root->parent();
            while (ancestor && !rootsWithChildren.contains(ancestor))
                ancestor = ancestor->parent();
            if (!ancestor) entry->second = getParentState(*root);
        }
        if (entry->second) synchronizeSubtree(*root, *entry->second, scope);
    }
}

RenderSceneSynchronizer::InheritedState RenderSceneSynchronizer::getParentState(const Node& node) const
{
    InheritedState state{node.scene() == m_scene, false};
    for (const Node* ancestor = node.parent(); ancestor && state.isDrawn; ancestor = ancestor->parent())
        state = getNodeState(state, *ancestor);
    return state;
}

RenderSceneSynchronizer::InheritedState RenderSceneSynchronizer::getNodeState(InheritedState parentState,
                                                                              const Node& node) const
{
    const bool isDrawn = parentState.isDrawn && m_state.isDrawn(node);
    return {isDrawn, isDrawn && (parentState.isSelected || m_state.isSelected(node))};
}

void RenderSceneSynchronizer::synchronizeSubtree(const Node& node, InheritedState parentState, UpdateScope scope)
{
    ++m_visitedNodeCount;
    const InheritedState state = getNodeState(parentState, node);
    if (scope == UpdateScope::Everything || !state.isDrawn || !tryUpdateInPlace(node, state.isSelected))
        synchronizeNode(node, state);
    for (const Node& child : node.children())
        synchronizeSubtree(child, state, scope);
}

float RenderSceneSynchronizer::getInstanceFlags(bool isSelected) const
{
    return static_cast<float>((isSelected ? Instance::Selected : 0) | (m_prefabMatrix ? Instance::InEditedPrefab : 0));
}

bool RenderSceneSynchronizer::tryUpdateInPlace(const Node& node, bool isSelected)
{
    const auto entry = m_slots.find(&node);
    if (entry == m_slots.end() || m_blockSlots.contains(&node)) return false;
    const glm::mat4 world = getWorldMatrix(node);
    for (const Slot& slot : entry->second) {
        if (slot.batch->isBlended() || slot.batch->key().mirrored != (glm::determinant(glm::mat3{world}) < 0))
            return false;
        slot.batch->update(slot, {glm::mat3x4{glm::transpose(world)}, slot.batch->instances()[slot.index].tint,
                                  getInstanceFlags(isSelected)});
    }
    return true;
}

void RenderSceneSynchronizer::synchronizeNode(const Node& node, InheritedState state)
{
    m_pendingInstances.clear();
    std::vector<BlockSlots> blocks;
    for (const Component& component : node.components()) {
        if (!state.isDrawn || !component.enabled()) continue;
        forEachDrawItem(component, [&](const DrawItem& item) {
            const ItemState itemState = getItemState(node, item, state.isSelected);
            if (!item.instances) return collectPendingInstances(itemState, {});
            for (const auto& block : item.instances->blocks())
                blocks.push_back({block, itemState, 0});
        });
    }
    std::uint64_t order = m_pendingInstances.empty() && blocks.empty() ? 0 : StringHash{}(node.id());
    const std::size_t itemInstanceCount = m_pendingInstances.size();
    if (itemInstanceCount > 0)
        commitPendingInstances(m_slots[&node], order);
    else if (const auto entry = m_slots.extract(&node))
        removeInstances(entry.mapped());

    order += itemInstanceCount;
    for (BlockSlots& block : blocks)
        block.firstOrder =
            std::exchange(order, order + block.block->instances.size() * block.state.mesh->primitives.size());
    if (!blocks.empty() || !m_blockSlots.empty()) synchronizeBlocks(node, std::move(blocks));
}

void RenderSceneSynchronizer::synchronizeBlocks(const Node& node, std::vector<BlockSlots> blocks)
{
    std::vector<BlockSlots> previous;
    if (auto entry = m_blockSlots.extract(&node)) previous = std::move(entry.mapped());
    std::vector<BlockSlots*> outdated;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        BlockSlots& block = blocks[index];
        const bool hasPredecessor = index < previous.size() && previous[index].firstOrder == block.firstOrder;
        if (hasPredecessor) block.instanceSlots = std::exchange(previous[index].instanceSlots, {});
        if (!hasPredecessor || previous[index].block != block.block || previous[index].state != block.state)
            outdated.push_back(&block);
    }
    std::ranges::for_each(previous, removeInstances, &BlockSlots::instanceSlots);
    for (BlockSlots* block : outdated) {
        m_pendingInstances.clear();
        collectPendingInstances(block->state, block->block->instances);
        commitPendingInstances(block->instanceSlots, block->firstOrder);
    }
    if (!blocks.empty()) m_blockSlots.emplace(&node, std::move(blocks));
}

RenderSceneSynchronizer::ItemState RenderSceneSynchronizer::getItemState(const Node& node, const DrawItem& item,
                                                                         bool isSelected) const
{
    ItemState state{item.mesh, item.material ? createBatchKey(*item.material, m_scene->assets()) : BatchKey{},
                    getWorldMatrix(node), glm::vec4{1}, isSelected};
    state.key.castsShadows = item.castsShadows;
    // With its colour in the instance, a recoloured mesh needs no batch of its own.
    if (state.key.materialOverrides.color)
        state.tint = toLinear(std::exchange(*state.key.materialOverrides.color, glm::vec4{1}));
    if (const std::optional<glm::vec3> tint = m_state.findTint(node)) state.tint = {*tint, state.tint.a};
    return state;
}

void RenderSceneSynchronizer::collectPendingInstances(const ItemState& state, std::span<const MeshInstance> instances)
{
    BatchKey key = state.key;
    const std::size_t primitiveCount = state.mesh->primitives.size();
    const auto addInstance = [&](const glm::mat4& matrix, const glm::vec4& tint) {
        const Instance instance{glm::mat3x4{glm::transpose(matrix)}, tint, getInstanceFlags(state.isSelected)};
        key.mirrored = glm::determinant(glm::mat3{matrix}) < 0;
        key.translucent = tint.a < 1;
        for (const Primitive& primitive : state.mesh->primitives) {
            key.geometry = primitive.geometry.get();
            key.material = primitive.material.get();
            key.selectedTranslucent =
                state.isSelected && (key.materialOverrides == MaterialOverrides{} && !key.translucent
                                         ? primitive.materialOrDefault().alphaMode
                                         : getAlphaMode(key, primitive, m_scene->assets())) == AlphaMode::Blend;
            Batch* batch = m_pendingInstances.size() < primitiveCount
                               ? nullptr
                               : m_pendingInstances[m_pendingInstances.size() - primitiveCount].batch;
            if (!batch || batch->key() != key) batch = &m_batches.getOrCreateBatch(key, primitive, m_scene->assets());
            m_pendingInstances.push_back({batch, instance});
        }
    };
    if (instances.empty()) addInstance(state.world, state.tint);
    for (const MeshInstance& instance : instances)
        addInstance(state.world * glm::mat4{instance.matrix}, state.tint * instance.tint);
}

void RenderSceneSynchronizer::commitPendingInstances(std::vector<Slot>& instanceSlots, std::uint64_t firstOrder)
{
    if (std::ranges::equal(instanceSlots, m_pendingInstances, {}, &Slot::batch, &PendingInstance::batch)) {
        for (const auto& [slot, pending] : std::views::zip(instanceSlots, m_pendingInstances))
            slot.batch->update(slot, pending.instance);
        return;
    }
    removeInstances(instanceSlots);
    instanceSlots.resize(m_pendingInstances.size());
    for (const auto& [slot, pending] : std::views::zip(instanceSlots, m_pendingInstances))
        pending.batch->add(slot, firstOrder++, pending.instance);
}

} // namespace diorama
