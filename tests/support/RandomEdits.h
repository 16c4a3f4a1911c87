#pragma once

#include "tests/support/DocumentFixture.h"

#include <random>

namespace diorama {

/// Applies seeded random script operations of every kind to a fixture's document. Many are invalid and are rejected.
class RandomEdits {
public:
    RandomEdits(DocumentFixture& fixture, unsigned seed) : m_fixture{fixture}, m_random{seed}, m_seed{seed} {}

    /// `prefabs` are the files that it may instantiate. Returns the operation as text, for failure messages.
    std::string applyRandomEdit(std::span<const std::string> prefabs = {});
    /// Skips later `undo`, `redo` and `apply` operations, so that only the level changes and its undo stack only grows.
    void disableUndoRedoAndApply() { m_skipsUndoRedoAndApply = true; }
    /// Restricts later edits to the descendants of `subtreeRoot`.
    void restrictToSubtree(NodeId subtreeRoot) { m_subtreeRoot = std::move(subtreeRoot); }
    /// The number of edits that changed the scene of the then current document.
    [[nodiscard]] int changeCount() const { return m_changeCount; }
    /// Adds `make-prefab` to the generated operations.
    void enableMakePrefab() { m_makesPrefabs = true; }
    [[nodiscard]] std::size_t generateIndex(std::size_t count) { return m_random() % count; }

private:
    [[nodiscard]] std::string generateNodeId();
    [[nodiscard]] std::string generateNodesArgument()
    {
        return "'nodes':[" + generateNodeId() + (generateIndex(3) == 0 ? "," + generateNodeId() : "") + "]";
    }
    [[nodiscard]] std::string generateNumber() { return std::to_string(static_cast<int>(generateIndex(7)) - 2); }
    [[nodiscard]] std::string generateVector()
    {
        return "[" + generateNumber() + "," + generateNumber() + "," + generateNumber() + "]";
    }
    [[nodiscard]] std::string generatePropertyAssignment();

    DocumentFixture& m_fixture;
    std::mt19937 m_random;
    unsigned m_seed;
    int m_createdCount = 0;
    int m_changeCount = 0;
    bool m_makesPrefabs = false;
    bool m_skipsUndoRedoAndApply = false;
    NodeId m_subtreeRoot;
};

/// The first seed of the randomized tests: DIORAMA_FIRST_SEED, or 0.
inline unsigned getFirstSeed() { return static_cast<unsigned>(qEnvironmentVariableIntValue("DIORAMA_FIRST_SEED")); }

} // namespace diorama
