#pragma once

#include "model/assets/AssetSource.h"
#include "model/scene/HookScheduler.h"
#include "model/scene/IdIndex.h"
#include "model/scene/Node.h"
#include "model/scene/SceneChangeSet.h"
#include "model/scene/System.h"

#include <unordered_map>
#include <unordered_set>

namespace diorama {

class Generator;
class ViewSource;

/// A tree of nodes under one root, with its nodes indexed by id and its components listed by type. Its unknown keys are
/// the top-level keys of its file.
class Scene : public PropertyOwner {
public:
    /// If `root` is null, creates a root with the id `root`.
    explicit Scene(Node::Ptr root = nullptr, std::shared_ptr<AssetSource> assets = AssetSource::builtins());
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    [[nodiscard]] Node& root() { return *m_root; }
    [[nodiscard]] const Node& root() const { return *m_root; }
    template <class T> T* add(std::unique_ptr<T>&& node) { return m_root->add(std::move(node)); }

    [[nodiscard]] Node* find(std::string_view id) { return m_ids.find(id); }
    [[nodiscard]] const Node* find(std::string_view id) const { return m_ids.find(id); }
    /// One result for each of `ids`; faster than repeated `find` calls.
    template <class Ids> [[nodiscard]] std::vector<Node*> findAll(const Ids& ids)
    {
        return m_ids.findAll(std::vector<std::string_view>(ids.begin(), ids.end()));
    }
    template <class Ids> [[nodiscard]] std::vector<const Node*> findAll(const Ids& ids) const
    {
        const std::vector<Node*> nodes = const_cast<Scene*>(this)->findAll(ids);
        return {nodes.begin(), nodes.end()};
    }
    /// As `find`, with an error that names `id` if the node does not exist or is not present.
    [[nodiscard]] Result<const Node*> require(std::string_view id) const;
    /// Reserves capacity for a total of `nodes` nodes.
    void reserve(std::size_t nodes) { m_ids.reserve(nodes); }
    [[nodiscard]] std::size_t nodeCount() const { return m_ids.size(); }

    /// Every component of `type`, enabled or not, in unspecified order.
    [[nodiscard]] std::span<const Component* const> allComponents(const ComponentType& type) const;
    /// Every component whose type passes `isIncluded`, enabled or not, in unspecified order.
    [[nodiscard]] std::vector<const Component*> listComponents(bool (*isIncluded)(const ComponentType&)) const;
    /// Every component that derives from the base class `Interface` of a role.
    template <class Interface> [[nodiscard]] auto listInterfaces() const
    {
        return listComponents([](const ComponentType& type) { return type.role == Interface::componentRole; }) |
               std::views::transform(
                   [](const Component* c) -> const Interface& { return static_cast<const Interface&>(*c); });
    }
    /// The components of type `T` that are enabled, on nodes that are enabled in the hierarchy.
    template <class T> [[nodiscard]] auto components() const
    {
        return allComponents(T::staticType()) |
               std::views::filter([](const Component* c) { return c->enabled() && c->owner()->enabledInHierarchy(); }) |
               std::views::transform([](const Component* c) -> const T& { return static_cast<const T&>(*c); });
    }

    /// The distinct nodes that have a component of a type with references to nodes.
    [[nodiscard]] std::vector<Node*> findReferencingNodes();
    /// The instances that this file defines, by their source's `AssetRef::symbol`.
    [[nodiscard]] const std::unordered_map<Symbol, std::unordered_set<Node*>>& instances() const { return m_instances; }

    [[nodiscard]] AssetSource& assets() const { return *m_assets; }
    /// Makes every component look its assets up again.
    void reloadAssets();

    std::size_t updateTransformHierarchy() const
    {
        return m_root->updateTransformHierarchy();
    } // NOLINT(modernize-use-nodiscard)

    /// The change set in which code that edits the scene records its changes.
    [[nodiscard]] SceneChangeSet& pendingChanges() { return m_pendingChanges; }
    /// Makes the setters of nodes and components record changes themselves, for a scene that game code edits.
    void enableChangeTracking() { m_tracksChanges = true; }
    /// Updates the generators whose inputs changed, and returns all changes since the last call. Unless they are empty,
    /// world matrices are current.
    [[nodiscard]] SceneChangeSet consumeChanges();

    /// Lets slow generators run on other threads, which call `onFinished`; that should schedule `consumeChanges`.
    void enableBackgroundGeneration(std::function<void()> onFinished) { m_onGenerated = std::move(onFinished); }
    [[nodiscard]] bool generatesInBackground() const { return m_onGenerated != nullptr; }
    /// Blocks until the output of every generator is current.
    void waitForGenerators() const;

    // A frame is: events, `update`, `prepareRender`, drawing. Disabled nodes and components are skipped.

    /// Children before parents, topmost first. Returns whether a handler marked it handled.
    bool send(KeyboardEvent event) { return dispatch(event, &FrameHooks::onKeyboardEvent); }
    bool send(MouseEvent event) { return dispatch(event, &FrameHooks::onMouseEvent); }
    bool send(GamepadEvent event) { return dispatch(event, &FrameHooks::onGamepadEvent); }
    /// Runs each FramePhase. In Update, hooks go depth first: a node, its components, its children.
    void update(float seconds);
    /// Not during `update`.
    void addSystem(std::unique_ptr<System> system) { m_systems.push_back(std::move(system)); }
    /// The transform pass and the render-state pass. Returns the view of `camera`, or a default view of the origin.
    RenderContext prepareRender(const glm::vec2& viewSize);
    /// The first enabled camera in tree order, or null.
    [[nodiscard]] const ViewSource* camera() const;

private:
    template <class E> bool dispatch(E& event, void (FrameHooks::*hook)(E&))
    {
        m_scheduler.run(HookScheduler::Order::TopmostFirst, [&](FrameHooks& hooks) {
            (hooks.*hook)(event);
            return !event.handled;
        });
        return event.handled;
    }
    void runPhase(FramePhase phase, float seconds);

    [[nodiscard]] std::vector<const Generator*> listGenerators() const;
    void updateGenerators(const std::function<void()>& onFinished) const;

    friend class Node;

    void registerNode(Node& node);
    void unregisterNode(Node& node);
    void registerComponent(Component& component);
    void unregisterComponent(Component& component);

    std::shared_ptr<AssetSource> m_assets;
    HookScheduler m_scheduler;
    IdIndex m_ids;
    std::unordered_map<const ComponentType*, std::vector<Component*>> m_components;
    std::unordered_map<Symbol, std::unordered_set<Node*>> m_instances;
    mutable SceneChangeSet m_pendingChanges;
    bool m_tracksChanges = false;
    std::unordered_map<const Node*, unsigned> m_trackedNodes; ///< Node::ChangeFlags
    std::function<void()> m_onGenerated;
    std::vector<std::unique_ptr<System>> m_systems;
    bool m_hasFeatureSystems = false;
    double m_fixedTimeRemainder = 0; ///< in seconds
    Node::Ptr m_root;
};

} // namespace diorama
