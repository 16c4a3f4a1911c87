#include "model/scene/Scene.h"

#include "model/scene/ComponentInterfaces.h"
#include "model/scene/Generator.h"
#include "model/scene/ModelRegistry.h"
#include "model/scene/PrefabLink.h"
#include "model/scene/Traversal.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace diorama {

Scene::Scene(Node::Ptr root, std::shared_ptr<AssetSource> assets)
    : m_assets{std::move(assets)}, m_root{root ? std::move(root) : Node::create({.id = "root"})}
{
    m_root->setScene(this);
}

Result<const Node*> Scene::require(std::string_view id) const
{
    const Node* node = find(id);
    if (node && (m_instances.empty() || node->presentInHierarchy())) return node;
    return Error{TranslatableString::tr("there is no node \"%1\"").arg(id)};
}

std::span<const Component* const> Scene::allComponents(const ComponentType& type) const
{
    const auto found = m_components.find(&type);
    if (found == m_components.end()) return {};
    return {found->second.data(), found->second.size()};
}

std::vector<const Component*> Scene::listComponents(bool (*isIncluded)(const ComponentType&)) const
{
    std::vector<const Component*> found;
    for (const auto& list : std::views::values(m_components))
        if (!list.empty() && isIncluded(list.front()->type())) found.append_range(list);
    return found;
}

std::vector<Node*> Scene::findReferencingNodes()
{
    std::vector<Node*> nodes;
    for (const auto& [type, list] : m_components) {
        // The type of an empty list may have been destroyed.
        if (list.empty() || !type->hasReferences) continue;
        for (Component* component : list)
            nodes.push_back(component->owner());
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

void Scene::reloadAssets()
{
    for (const auto& [type, list] : m_components)
        for (Component* component : list)
            component->onAssetsChanged();
}

void Scene::registerNode(Node& node)
{
    m_ids.insert(node);
    node.markChanged(Node::PropertiesChanged);
    if (node.hasHooks()) m_scheduler.add(node);
    if (node.link()) m_instances[node.link()->source.symbol()].insert(&node);
    for (Component& component : node.components())
        registerComponent(component);
}

void Scene::unregisterNode(Node& node)
{
    m_ids.erase(node);
    if (m_tracksChanges) {
        m_trackedNodes.erase(&node);
        m_pendingChanges.destroyed.push_back(&node);
        m_pendingChanges.structure = true;
    }
    if (node.hasHooks()) m_scheduler.remove(node, node);
    if (node.link()) {
        const auto group = m_instances.find(node.link()->source.symbol());
        group->second.erase(&node);
        if (group->second.empty()) m_instances.erase(group);
    }
    for (Component& component : node.components())
        unregisterComponent(component);
}

void Scene::registerComponent(Component& component)
{
    std::vector<Component*>& list = m_components[&component.type()];
    component.m_listIndex = static_cast<std::uint32_t>(list.size());
    list.push_back(&component);
    if (!component.type().passive) m_scheduler.add(*component.owner());
    component.onAssetsChanged();
}

void Scene::unregisterComponent(Component& component)
{
    std::vector<Component*>& list = m_components[&component.type()];
    list.back()->m_listIndex = component.m_listIndex;
    list[component.m_listIndex] = list.back();
    list.pop_back();
    if (!component.type().passive) m_scheduler.remove(*component.owner(), component);
}

SceneChangeSet Scene::consumeChanges()
{
    SceneChangeSet& changes = m_pendingChanges;
    for (const auto& [node, flags] : std::exchange(m_trackedNodes, {})) {
        changes.nodes.push_back(node);
        changes.values = changes.values || flags != Node::TransformChanged;
        if (flags & Node::TransformChanged) changes.transformed.push_back(node);
        if (flags & Node::SubtreeChanged) changes.subtrees.push_back(node);
        changes.structure = changes.structure || (flags & Node::SubtreeChanged);
    }
    const std::vector<const Generator*> generators = listGenerators();
    for (const Generator* generator : generators)
        if (!changes.empty() && generator->readsChangedNodes(changes)) generator->m_isStale = true;
    updateGenerators(m_onGenerated);
    for (const Generator* generator : generators) {
        if (!std::exchange(generator->m_isUnreported, false)) continue;
        changes.nodes.push_back(generator->owner());
        changes.values = true;
    }
    if (!changes.empty()) updateTransformHierarchy();
    return std::exchange(m_pendingChanges, {});
}

std::vector<const Generator*> Scene::listGenerators() const
{
    std::vector<const Generator*> generators;
    for (const Component* component : listComponents([](const ComponentType& type) { return type.isGenerator; }))
        generators.push_back(static_cast<const Generator*>(component));
    return generators;
}

void Scene::updateGenerators(const std::function<void()>& onFinished) const
{
    const std::vector<const Generator*> generators = listGenerators();
    // An output may be another generator's input. No chain is longer than the number of generators, unless it is a
    // cycle.
    for (std::size_t round = 0; round < generators.size(); ++round) {
        SceneChangeSet replacements;
        for (const Generator* generator : generators) {
            generator->updateOutput(onFinished);
            if (!std::exchange(generator->m_isUnpropagated, false)) continue;
            const_cast<Generator*>(generator)->invalidateBounds();
            generator->m_isUnreported = true;
            replacements.nodes.push_back(generator->owner());
        }
        if (replacements.nodes.empty()) break;
        for (const Generator* generator : generators)
            if (generator->readsChangedNodes(replacements)) generator->m_isStale = true;
    }
}

void Scene::waitForGenerators() const { updateGenerators({}); }

void Scene::runPhase(FramePhase phase, float seconds)
{
    m_scheduler.runPhase(*this, phase, seconds);
    for (const std::unique_ptr<System>& system : m_systems)
        system->runPhase(*this, phase, seconds);
}

void Scene::update(float seconds)
{
    if (!std::exchange(m_hasFeatureSystems, true)) {
        for (const auto& createSystem : getModelRegistry().systemFactories)
            addSystem(createSystem());
    }
    runPhase(FramePhase::Input, seconds);
    // After a long frame, the simulation falls behind rather than making the next frame longer still.
    constexpr double maxStepCount = 16;
    m_fixedTimeRemainder = std::min(m_fixedTimeRemainder + seconds, maxStepCount * fixedStepSeconds);
    while (m_fixedTimeRemainder >= fixedStepSeconds) {
        runPhase(FramePhase::FixedUpdate, fixedStepSeconds);
        m_fixedTimeRemainder -= fixedStepSeconds;
    }
    for (const FramePhase phase : {FramePhase::Update, FramePhase::Animation, FramePhase::LateUpdate})
        runPhase(phase, seconds);
}

const ViewSource* Scene::camera() const
{
    const ViewSource* first = nullptr;
    for (const ViewSource& next : listInterfaces<ViewSource>()) {
        if (!next.enabled() || !next.owner()->enabledInHierarchy()) continue;
        std::vector<const Node*> treeOrder{next.owner(), first ? first->owner() : next.owner()};
        sortInTreeOrder(treeOrder);
        if (!first || treeOrder.front() != first->owner()) first = &next;
    }
    return first;
}

RenderContext Scene::prepareRender(const glm::vec2& viewSize)
{
    updateTransformHierarchy();
    const ViewSource* mainCamera = camera();
    const RenderContext context =
        mainCamera ? mainCamera->createRenderContext(viewSize)
                   : RenderContext{viewSize, glm::lookAt(glm::vec3{0, 0, 10}, glm::vec3{0}, {0, 1, 0}),
                                   createDefaultProjection(viewSize.x / viewSize.y)};
    m_scheduler.run(HookScheduler::Order::ParentsFirst, [&](FrameHooks& hooks) {
        hooks.onRenderState(context);
        return true;
    });
    updateTransformHierarchy();
    return context;
}

} // namespace diorama
