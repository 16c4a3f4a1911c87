#pragma once

#include "model/scene/FrameHooks.h"
#include "model/scene/System.h"

#include <functional>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace diorama {

class Component;
class Node;

/// Calls the hooks of a scene's nodes and components. It lists only those that can have hooks, so other nodes add no
/// cost to a frame.
class HookScheduler final : public System {
public:
    enum class Order : bool { ParentsFirst, TopmostFirst };

    HookScheduler();
    ~HookScheduler() override;

    void runPhase(Scene& scene, FramePhase phase, float seconds) override;

    /// Counts one more FrameHooks object of `node`: the node itself, or a component.
    void add(Node& node);
    void remove(Node& node, const FrameHooks& hooks);
    void invalidateOrder() { m_isOrderValid = false; }
    /// Destroys the subtree of `node`, deferred until the running pass ends, if there is one.
    void dispose(std::unique_ptr<Node> node);

    /// Calls `call` for each FrameHooks object until it returns false. Objects removed during the pass are skipped, and
    /// those added are first called in the next pass.
    void run(Order order, const std::function<bool(FrameHooks&)>& call);
    [[nodiscard]] std::vector<const Node*> nodes() const;

private:
    struct Entry {
        Node* node;
        Component* component; ///< null for the node's own hooks
        FrameHooks* hooks;
    };
    using List = std::vector<Entry>;

    [[nodiscard]] std::shared_ptr<const List> buildList(Order order) const;

    std::unordered_map<const Node*, int> m_counts;
    std::shared_ptr<const List> m_parentsFirst;
    bool m_isOrderValid = false;
    int m_passDepth = 0;
    std::unordered_set<const FrameHooks*> m_removed;
    std::vector<std::unique_ptr<Node>> m_disposed;
};

} // namespace diorama
