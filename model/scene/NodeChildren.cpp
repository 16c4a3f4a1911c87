#include "model/scene/ChildIndex.h"
#include "model/scene/Node.h"
#include "model/scene/ReparentTransformSolver.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

#include <unordered_map>

namespace diorama {

std::size_t Node::index() const
{
    if (!m_parent) return 0;
    // An edit usually shifts siblings by a few indices, so search near the hint before renumbering them all.
    const std::vector<Ptr>& siblings = m_parent->m_children;
    for (std::uint32_t distance = 0; distance < 64; ++distance) {
        for (const std::uint32_t candidate : {m_indexHint + distance, m_indexHint - distance})
            if (candidate < siblings.size() && siblings[candidate].get() == this) return m_indexHint = candidate;
    }
    for (std::uint32_t siblingIndex = 0; const Ptr& sibling : siblings)
        sibling->m_indexHint = siblingIndex++;
    return m_indexHint;
}

void Node::linkChild(Node& child)
{
    child.m_parent = this;
    child.m_stale |= WorldStale;
    if (m_childIndex) m_childIndex->insert(child);
    invalidate(BoundsStale);
    child.setScene(m_scene);
    child.markChanged(SubtreeChanged);
    if (m_scene) m_scene->m_scheduler.invalidateOrder();
}

void Node::unlinkChild(Node& child)
{
    if (m_childIndex) m_childIndex->erase(child);
    child.m_parent = nullptr;
    child.m_stale |= WorldStale;
    invalidate(BoundsStale);
}

void Node::setScene(Scene* scene)
{
    if (m_scene == scene) return;
    walk(*this, [scene](Node& node) {
        if (node.m_scene) node.m_scene->unregisterNode(node);
        node.m_scene = scene;
        if (scene) scene->registerNode(node);
    });
}

void Node::insertOne(Ptr node, std::size_t index)
{
    index = std::min(index, m_children.size());
    node->m_indexHint = static_cast<std::uint32_t>(index);
    linkChild(**m_children.insert(m_children.begin() + static_cast<std::ptrdiff_t>(index), std::move(node)));
}

void Node::addAll(std::vector<Ptr> nodes)
{
    for (Ptr& node : nodes)
        add(std::move(node));
}

void Node::insertAll(std::vector<Insertion> insertions)
{
    std::ranges::stable_sort(insertions, {}, &Insertion::index);
    std::size_t unmovedCount = m_children.size();
    m_children.resize(unmovedCount + insertions.size());
    const auto getIterator = [this](std::size_t index) {
        return m_children.begin() + static_cast<std::ptrdiff_t>(index);
    };
    // From the back, so that each old child moves once.
    for (std::size_t precedingCount = insertions.size(); precedingCount-- > 0;) {
        auto& [node, requestedIndex] = insertions[precedingCount];
        const std::size_t index = std::clamp(requestedIndex, precedingCount, unmovedCount + precedingCount);
        std::move_backward(getIterator(index - precedingCount), getIterator(unmovedCount),
                           getIterator(unmovedCount + precedingCount + 1));
        unmovedCount = index - precedingCount;
        node->m_indexHint = static_cast<std::uint32_t>(index);
        linkChild(*(m_children[index] = std::move(node)));
    }
}

std::vector<Node::Ptr> Node::unlinkAll(std::span<Node* const> nodes)
{
    std::vector<Ptr*> childSlots(nodes.size());
    std::unordered_map<Node*, Ptr*> firstGaps;
    std::ranges::transform(nodes, childSlots.begin(), [&](Node* node) {
        Ptr* slot = &node->m_parent->m_children[node->index()];
        Ptr*& gap = firstGaps.try_emplace(node->m_parent, slot).first->second;
        gap = std::min(gap, slot);
        return slot;
    });
    std::vector<Ptr> unlinked;
    unlinked.reserve(nodes.size());
    for (Ptr* slot : childSlots) {
        (*slot)->m_parent->unlinkChild(**slot);
        unlinked.push_back(std::move(*slot));
    }
    // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
    for (const auto& [parent, gap] : firstGaps) {
        std::vector<Ptr>& children = parent->m_children;
        children.erase(std::remove(children.begin() + (gap - children.data()), children.end(), nullptr),
                       children.end());
    }
    return unlinked;
}

std::vector<Node::Ptr> Node::detachAll(std::span<Node* const> nodes)
{
    std::vector<Ptr> unlinked = unlinkAll(nodes);
    for (const Ptr& node : unlinked)
        node->setScene(nullptr);
    return unlinked;
}

void Node::moveAll(std::span<const Move> moves)
{
    std::vector<Node*> nodes(moves.size());
    std::ranges::transform(moves, nodes.begin(), &Move::node);
    std::vector<Ptr> unlinked = unlinkAll(nodes);
    std::unordered_map<Node*, std::vector<Insertion>> byParent;
    for (std::size_t i = 0; i < moves.size(); ++i)
        byParent[moves[i].parent].push_back({std::move(unlinked[i]), moves[i].index});
    // NOLINTNEXTLINE(*-pointer-iteration-order): the iterations are independent
    for (auto& [parent, insertions] : byParent)
        parent->insertAll(std::move(insertions));
}

Node::Ptr Node::detach(const Node* child)
{
    return child && child->m_parent == this ? detachAt(child->index()) : nullptr;
}

Node::Ptr Node::detachAt(std::size_t index)
{
    if (index >= m_children.size()) return nullptr;
    return std::move(detachAll(std::array{m_children[index].get()}).front());
}

bool Node::removeAt(std::size_t index)
{
    Ptr child = detachAt(index);
    if (!child) return false;
    if (m_scene) m_scene->m_scheduler.dispose(std::move(child));
    return true;
}

void Node::removeAllChildren()
{
    m_childIndex.reset();
    while (!m_children.empty())
        removeAt(m_children.size() - 1);
}

bool Node::swapChildren(const Node* a, const Node* b)
{
    if (!a || !b || a->m_parent != this || b->m_parent != this) return false;
    std::swap(m_children[a->index()], m_children[b->index()]);
    std::swap(a->m_indexHint, b->m_indexHint);
    if (m_scene) m_scene->m_scheduler.invalidateOrder();
    return true;
}

bool Node::moveChild(const Node* child, std::size_t index)
{
    if (!child || child->m_parent != this) return false;
    moveAll(std::array{Move{m_children[child->index()].get(), this, index}});
    return true;
}

Result<> Node::reparent(Node& parent, Keep keep, std::size_t index)
{
    if (const Result<> allowed = checkReparent(*this, parent); !allowed) return allowed;
    if (keep == Keep::World) {
        const Result<Transform> newTransform = ReparentTransformSolver{parent}.getTransform(*this);
        if (!newTransform) return newTransform.error();
        setTransform(newTransform.value());
    }
    moveAll(std::array{Move{this, &parent, index}});
    return {};
}

} // namespace diorama
