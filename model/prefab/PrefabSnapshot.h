#pragma once

#include "model/prefab/RenamedIds.h"
#include "model/scene/Scene.h"
#include "model/scene/SceneChangeSet.h"

namespace diorama {

/// A flat list of a prefab's expanded tree, for fast instancing. It borrows the prefab's nodes, so a new snapshot is
/// created after each change to them.
class PrefabSnapshot {
public:
    struct Entry {
        const Node* node;
        std::string target;
        std::size_t parent; ///< the index of its entry
        std::vector<std::size_t> children{};
    };

    /// Fails if two nodes would get one id, as a variant's own node and a node of its base can.
    [[nodiscard]] static Result<std::shared_ptr<PrefabSnapshot>> create(const Scene& prefab, IdRenames renames = {});

    /// Records that this differs from `previous` by `changes` alone, so that instances of that can be patched.
    void recordChangesSince(const PrefabSnapshot& previous, const SceneChangeSet& changes);
    [[nodiscard]] bool isSuccessorOf(const PrefabSnapshot* other) const
    {
        return other && other->m_serial == m_previous;
    }
    [[nodiscard]] const std::vector<std::size_t>& changedEntries() const { return m_changed; }
    [[nodiscard]] bool structureChanged() const { return m_structureChanged; }

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// In depth-first pre-order. Nodes that the prefab removes are omitted.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] const Entry* find(std::string_view target) const;
    /// The current target of the node that has or had `target`, following renames in nested prefabs too.
    [[nodiscard]] std::optional<IdMatch> resolveTarget(std::string_view target) const;
    [[nodiscard]] std::size_t height() const { return m_height; }

    /// The sort key for the children of `parent` without an order override: first its children in the prefab, then
    /// reparented nodes, then added nodes, for which `child` is null.
    [[nodiscard]] std::size_t getDefaultChildRank(const Entry& parent, const Entry* child) const;

    /// The target by which instances name the node that has `id` in the prefab.
    [[nodiscard]] std::string_view getTarget(std::string_view id) const;

    explicit PrefabSnapshot(const Scene& prefab);

private:
    void appendEntries(const Node& node, std::size_t parent, std::size_t depth);
    [[nodiscard]] std::optional<IdMatch> findNextTarget(std::string_view target) const;

    const Scene& m_scene;
    IdRenames m_renames;
    std::vector<Entry> m_entries;
    std::unordered_map<std::string_view, std::size_t> m_byTarget;
    std::size_t m_height = 0;
    std::uint64_t m_serial;
    std::uint64_t m_previous = 0;
    std::vector<std::size_t> m_changed;
    bool m_structureChanged = false;
};

} // namespace diorama
