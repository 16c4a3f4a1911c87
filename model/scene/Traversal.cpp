#include "model/scene/Traversal.h"

#include <unordered_map>

namespace diorama {
namespace {

/// A tree of only the listed nodes and their ancestors, so the cost depends on the list's size and not the scene's.
class SparseTree {
public:
    SparseTree(std::span<const Node* const> nodes, bool byZIndex) : m_byZIndex{byZIndex}
    {
        for (const Node* node : nodes) {
            Branch branch{node->index(), node, true};
            while (branch.node->parent()) {
                const Node* parent = branch.node->parent();
                const auto [entry, isNew] = m_branches.try_emplace(parent);
                entry->second.push_back(branch);
                if (!isNew) break;
                branch = {parent->index(), parent, false};
            }
            if (!branch.node->parent()) m_branches[nullptr].push_back(branch);
        }
    }

    /// Appends the listed descendants of `parent`; with `includeNested`, also those that have a listed ancestor.
    void collectListedNodes(const Node* parent, bool includeNested, std::vector<const Node*>& out)
    {
        const auto found = m_branches.find(parent);
        if (found == m_branches.end()) return;
        std::ranges::sort(found->second, {}, [this](const Branch& b) {
            return std::tuple{m_byZIndex ? b.node->zIndex() : 0, b.index, !b.listed};
        });
        const Node* previous = nullptr;
        for (const Branch& branch : found->second) {
            if (std::exchange(previous, branch.node) == branch.node) continue;
            if (branch.listed) out.push_back(branch.node);
            if (includeNested || !branch.listed) collectListedNodes(branch.node, includeNested, out);
        }
    }

private:
    struct Branch {
        std::size_t index;
        const Node* node;
        bool listed;
    };
    bool m_byZIndex;
    std::unordered_map<const Node*, std::vector<Branch>> m_branches;
};

void sortNodes(std::vector<const Node*>& nodes, bool includeNested, bool byZIndex = false)
{
    if (nodes.size() < 2) return;
    SparseTree tree{nodes, byZIndex};
    nodes.clear();
    tree.collectListedNodes(nullptr, includeNested, nodes);
}

} // namespace

TreeSize measureSubtree(const Node& root)
{
    TreeSize size;
    for (const Node& child : root.children()) {
        const TreeSize childSize = measureSubtree(child);
        size = {size.nodes + childSize.nodes, std::max(size.height, childSize.height + 1)};
    }
    return size;
}

NodeIds getIds(std::span<const Node* const> nodes)
{
    NodeIds ids(nodes.size());
    constexpr std::size_t prefetchDistance = 16;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (i + prefetchDistance < nodes.size()) __builtin_prefetch(&nodes[i + prefetchDistance]->id());
        ids[i] = nodes[i]->id();
    }
    return ids;
}

void sortInTreeOrder(std::vector<const Node*>& nodes) { sortNodes(nodes, true); }

void sortInDrawOrder(std::vector<const Node*>& nodes) { sortNodes(nodes, true, true); }

std::vector<const Node*> getSubtreeRoots(std::vector<const Node*> nodes)
{
    sortNodes(nodes, false);
    return nodes;
}

} // namespace diorama
