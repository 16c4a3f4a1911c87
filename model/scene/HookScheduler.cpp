#include "model/scene/HookScheduler.h"

#include "model/scene/Traversal.h"

namespace diorama {

HookScheduler::HookScheduler() = default;
HookScheduler::~HookScheduler() = default;

void HookScheduler::runPhase(Scene& /*scene*/, FramePhase phase, float seconds)
{
    if (phase != FramePhase::Update) return;
    run(Order::ParentsFirst, [seconds](FrameHooks& hooks) {
        hooks.onUpdate(seconds);
        return true;
    });
}

void HookScheduler::add(Node& node)
{
    ++m_counts[&node];
    m_isOrderValid = false;
}

void HookScheduler::remove(Node& node, const FrameHooks& hooks)
{
    if (const auto entry = m_counts.find(&node); entry != m_counts.end() && --entry->second == 0) m_counts.erase(entry);
    if (m_passDepth > 0) m_removed.insert(&hooks);
    m_isOrderValid = false;
}

void HookScheduler::dispose(std::unique_ptr<Node> node)
{
    if (m_passDepth > 0) m_disposed.push_back(std::move(node));
}

std::vector<const Node*> HookScheduler::nodes() const
{
    const auto keys = std::views::keys(m_counts);
    return {keys.begin(), keys.end()};
}

std::shared_ptr<const HookScheduler::List> HookScheduler::buildList(Order order) const
{
    std::vector<const Node*> sorted = nodes();
    if (order == Order::ParentsFirst) {
        sortInTreeOrder(sorted);
    } else {
        sortInDrawOrder(sorted);
        std::ranges::reverse(sorted);
    }
    List entries;
    for (const Node* listed : sorted) {
        Node& node = *const_cast<Node*>(listed); // it was added as mutable
        if (node.hasHooks()) entries.push_back({&node, nullptr, &node});
        for (Component& component : node.components())
            if (!component.type().passive) entries.push_back({&node, &component, &component});
    }
    return std::make_shared<List>(std::move(entries));
}

void HookScheduler::run(Order order, const std::function<bool(FrameHooks&)>& call)
{
    if (order == Order::ParentsFirst && !std::exchange(m_isOrderValid, true)) m_parentsFirst = buildList(order);
    const std::shared_ptr<const List> entries = order == Order::ParentsFirst ? m_parentsFirst : buildList(order);
    ++m_passDepth;
    const std::unique_ptr<HookScheduler, void (*)(HookScheduler*)> passGuard{this, [](HookScheduler* self) {
                                                                                 if (--self->m_passDepth > 0) return;
                                                                                 self->m_removed.clear();
                                                                                 self->m_disposed.clear();
                                                                             }};
    for (const Entry& entry : *entries) {
        if (!m_removed.empty() && m_removed.contains(entry.hooks)) continue;
        if ((!entry.component || entry.component->enabled()) && entry.node->enabledInHierarchy() && !call(*entry.hooks))
            return;
    }
}

} // namespace diorama
