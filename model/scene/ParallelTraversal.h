#pragma once

#include "model/core/Parallel.h"
#include "model/scene/Node.h"

namespace diorama {

/// The estimated node count of a subtree, assuming that sibling subtrees have equal sizes. It determines at which nodes
/// a traversal is parallelized.
class SubtreeSizeEstimate {
public:
    SubtreeSizeEstimate() = default;
    explicit SubtreeSizeEstimate(std::size_t nodeCount) : m_nodeCount{nodeCount} {}

    [[nodiscard]] bool shouldParallelize(const Node& node) const
    {
        return m_nodeCount >= minParallelNodeCount && node.childCount() >= 4;
    }
    [[nodiscard]] SubtreeSizeEstimate estimatePerChild(const Node& node) const
    {
        return SubtreeSizeEstimate{m_nodeCount < minParallelNodeCount ? 0 : m_nodeCount / node.childCount()};
    }

private:
    static constexpr std::size_t minParallelNodeCount = 16'000; // for fewer, thread overhead cancels much of the gain
    std::size_t m_nodeCount = 0;
};

/// Splits the children into chunks, and calls `visit(result, child)` on all cores. Returns one result per chunk.
template <class ChunkResult, class Visit>
std::vector<ChunkResult> visitChildrenInParallel(const Node& parent, const Visit& visit)
{
    const std::size_t count = parent.childCount();
    std::vector<ChunkResult> results(std::min<std::size_t>(count, 32));
    runParallelFor(results.size(), [&](std::size_t chunk) {
        ChunkResult result{};
        parent.forEachChild([&](const Node& child) { visit(result, child); }, chunk * count / results.size(),
                            (chunk + 1) * count / results.size());
        results[chunk] = std::move(result);
    });
    return results;
}

} // namespace diorama
