#pragma once

#include "model/scene/Node.h"

namespace diorama {

/// Visits `root` and its descendants, depth first in child order. If `visit` returns false, that node's children are
/// skipped.
template <class N, class Visit> void walk(N& root, const Visit& visit)
{
    if constexpr (std::is_void_v<decltype(visit(root))>)
        visit(root);
    else if (!visit(root))
        return;
    root.forEachChild([&](const Node& child) { walk(const_cast<N&>(child), visit); });
}

/// The first of `node` and its ancestors that passes `test`, or null.
template <class N, class Test> N* findAncestor(N* node, const Test& test)
{
    while (node && !test(*node))
        node = node->parent();
    return node;
}

struct TreeSize {
    std::size_t nodes = 1;
    std::size_t height = 0; ///< the maximum depth relative to the root
};
[[nodiscard]] TreeSize measureSubtree(const Node& root);

[[nodiscard]] NodeIds getIds(std::span<const Node* const> nodes);

/// Sorts nodes of one tree in depth-first order, and removes duplicates.
void sortInTreeOrder(std::vector<const Node*>& nodes);

/// The same, with siblings in the order of their `zIndex` first.
void sortInDrawOrder(std::vector<const Node*>& nodes);
/// In tree order, those of `nodes` that have no ancestor in `nodes`.
[[nodiscard]] std::vector<const Node*> getSubtreeRoots(std::vector<const Node*> nodes);

} // namespace diorama
