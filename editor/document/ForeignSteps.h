#pragma once

#include <cstdint>
#include <map>
#include <set>

namespace diorama {

class Document;

/// The undo commands in other documents' histories that make one document differ from its file: those that are in
/// effect and not saved, or the reverse.
class ForeignSteps {
public:
    /// Records that `step` of `history` was done or undone.
    void toggleStep(const Document* history, std::uint64_t step)
    {
        std::set<std::uint64_t>& steps = m_steps[history];
        if (!steps.insert(step).second) steps.erase(step);
    }
    void markSaved()
    {
        for (auto& [history, steps] : m_steps)
            steps.clear();
    }
    /// Forgets `history`, and returns its unsaved steps.
    std::set<std::uint64_t> takeHistory(const Document* history)
    {
        auto entry = m_steps.extract(history);
        return entry ? std::move(entry.mapped()) : std::set<std::uint64_t>{};
    }
    /// Keeps the unsaved steps of a history that has been closed.
    void addClosedSteps(std::set<std::uint64_t> steps) { m_steps[nullptr].merge(steps); }

    /// By history, which is null for closed ones. A history whose steps are all saved has an empty set.
    [[nodiscard]] const std::map<const Document*, std::set<std::uint64_t>>& byHistory() const { return m_steps; }

private:
    std::map<const Document*, std::set<std::uint64_t>> m_steps;
};

} // namespace diorama
