#include "serialization/merge/SequenceMerge.h"

namespace diorama {

namespace {
using Ranks = std::unordered_map<std::string_view, std::size_t>;

Ranks computeRanks(const IdList& list)
{
    Ranks ranks;
    ranks.reserve(list.size());
    for (const std::string_view item : list)
        ranks.emplace(item, ranks.size());
    return ranks;
}

/// A longest increasing subsequence, by patience sorting.
std::vector<bool> findLongestOrderedSubsequence(const Ranks& ranks, const IdList& list)
{
    std::vector<std::pair<std::size_t, std::size_t>> tails; // a rank, and its index in `list`
    std::vector<std::size_t> previous(list.size(), SIZE_MAX);
    for (std::size_t index = 0; index < list.size(); ++index) {
        const auto rank = ranks.find(list[index]);
        if (rank == ranks.end()) continue;
        const auto tail = std::ranges::lower_bound(tails, std::pair{rank->second, index});
        if (tail != tails.begin()) previous[index] = tail[-1].second;
        if (tail == tails.end())
            tails.emplace_back(rank->second, index);
        else
            *tail = {rank->second, index};
    }
    std::vector<bool> isUnmoved(list.size());
    for (std::size_t index = tails.empty() ? SIZE_MAX : tails.back().second; index != SIZE_MAX; index = previous[index])
        isUnmoved[index] = true;
    return isUnmoved;
}

/// The items that one side has inserted or moved. Gap n follows the first n items of the base.
struct Insertions {
    struct Position {
        std::size_t gap;
        std::string_view after;
    };

    Insertions(const Ranks& ranks, const IdList& list)
    {
        const std::vector<bool> isUnmoved = findLongestOrderedSubsequence(ranks, list);
        for (std::size_t index = 0, gap = 0; index < list.size(); ++index) {
            if (isUnmoved[index]) {
                gap = ranks.at(list[index]) + 1;
                continue;
            }
            byGap[gap].push_back(list[index]);
            positions[list[index]] = {gap, index == 0 ? std::string_view{} : list[index - 1]};
        }
    }

    std::unordered_map<std::size_t, IdList> byGap;
    std::unordered_map<std::string_view, Position> positions;
};

/// Whether `merged` orders the base items as `winner` does, and thereby reverts a swap made by `loser`.
bool undoesReordering(const Ranks& base, const IdList& merged, const IdList& winner, const IdList& loser)
{
    const Ranks mergedRanks = computeRanks(merged);
    const auto isOld =
        std::views::filter([&](std::string_view item) { return base.contains(item) && mergedRanks.contains(item); });
    const auto isSwapUndone = [&](std::string_view a, std::string_view b) {
        return base.at(a) > base.at(b) && mergedRanks.at(a) > mergedRanks.at(b);
    };
    auto loserItems = loser | isOld;
    return std::ranges::equal(merged | isOld, winner | isOld) &&
           std::ranges::adjacent_find(loserItems, isSwapUndone) != loserItems.end();
}

IdList interleaveInsertions(const IdList& base, const Ranks& ranks, Insertions& ourInsertions,
                            Insertions& theirInsertions, const std::function<bool(std::string_view)>& isIncluded,
                            std::vector<OrderConflict>* orderConflicts)
{
    IdList merged;
    const auto appendItem = [&](std::string_view item) {
        if (isIncluded(item)) merged.push_back(item);
    };
    for (std::size_t gap = 0; gap <= base.size(); ++gap) {
        if (gap > 0 && !ourInsertions.positions.contains(base[gap - 1]) &&
            !theirInsertions.positions.contains(base[gap - 1]))
            appendItem(base[gap - 1]);
        if (ourInsertions.byGap.contains(gap)) std::ranges::for_each(ourInsertions.byGap[gap], appendItem);
        if (!theirInsertions.byGap.contains(gap)) continue;
        for (const std::string_view item : theirInsertions.byGap[gap]) {
            const auto ourPosition = ourInsertions.positions.find(item);
            if (ourPosition == ourInsertions.positions.end())
                appendItem(item);
            else if (orderConflicts && ourPosition->second.gap != gap && ranks.contains(item) && isIncluded(item))
                orderConflicts->push_back({item, ourPosition->second.after, theirInsertions.positions[item].after});
        }
    }
    return merged;
}
} // namespace

std::vector<bool> findUnmovedItems(const IdList& before, const IdList& after)
{
    return before == after ? std::vector<bool>(after.size(), true)
                           : findLongestOrderedSubsequence(computeRanks(before), after);
}

IdList mergeOrder(const IdList& base, const IdList& ours, const IdList& theirs,
                  const std::function<bool(std::string_view)>& isIncluded, std::vector<OrderConflict>* orderConflicts)
{
    IdList merged;
    if (ours == theirs) {
        std::ranges::copy_if(ours, std::back_inserter(merged), isIncluded);
        return merged;
    }

    const Ranks ranks = computeRanks(base);
    Insertions ourInsertions{ranks, ours};
    Insertions theirInsertions{ranks, theirs};
    merged = interleaveInsertions(base, ranks, ourInsertions, theirInsertions, isIncluded, orderConflicts);
    if (!orderConflicts || !orderConflicts->empty() || ourInsertions.positions.empty() ||
        theirInsertions.positions.empty() ||
        (!undoesReordering(ranks, merged, ours, theirs) && !undoesReordering(ranks, merged, theirs, ours)))
        return merged;

    // The moves of one side have cancelled those of the other. Keep ours, and report each difference as a conflict.
    const auto isOld = [&](std::string_view item) { return ranks.contains(item); };
    std::erase_if(theirInsertions.positions, [&](const auto& entry) { return isOld(entry.first); });
    for (auto& [gap, items] : theirInsertions.byGap)
        std::erase_if(items, isOld);
    merged = interleaveInsertions(base, ranks, ourInsertions, theirInsertions, isIncluded, nullptr);
    const Ranks mergedRanks = computeRanks(merged);
    IdList theirOrder;
    std::ranges::copy_if(theirs, std::back_inserter(theirOrder),
                         [&](std::string_view item) { return mergedRanks.contains(item); });
    const std::vector<bool> isUnmoved = findLongestOrderedSubsequence(mergedRanks, theirOrder);
    const auto getPredecessor = [](const IdList& list, std::size_t index) {
        return index == 0 ? std::string_view{} : list[index - 1];
    };
    for (std::size_t index = 0; index < theirOrder.size(); ++index)
        if (!isUnmoved[index])
            orderConflicts->push_back({theirOrder[index], getPredecessor(merged, mergedRanks.at(theirOrder[index])),
                                       getPredecessor(theirOrder, index)});
    return merged;
}

} // namespace diorama
