#include "serialization/merge/Merge.h"

#include "model/queries/SceneValidation.h"
#include "model/scene/NodeProperties.h"
#include "model/scene/PrefabLink.h"
#include "serialization/merge/FieldRenames.h"
#include "serialization/merge/MemberMerge.h"
#include "serialization/merge/RemovedTargets.h"
#include "serialization/merge/SequenceMerge.h"
#include <deque>

namespace diorama {

namespace {
/// If `selectPlacement`, keeps only the name and transform, which mean the same on instances and non-prefab nodes.
/// Otherwise keeps all other members.
ValueMap filterPlacementMembers(ValueMap members, bool selectPlacement)
{
    std::erase_if(members, [&](const auto& entry) {
        return (entry.first == "name" || isTransformPath(entry.first)) != selectPlacement;
    });
    return members;
}

class TreeMerger {
public:
    TreeMerger(const NodeTable& base, const NodeTable& ours, const NodeTable& theirs, const MergeContext& context)
        : m_tables{&base, &ours, &theirs}, m_context{context}, m_builtins{getUnshadowedBuiltins(context.projectTypes)}
    {
        // The roots are treated as the same node, regardless of their ids.
        m_index.reserve(ours.rows.size() * 5 / 4);
        Entry& root = m_entries.emplace_back();
        for (const Side side : {Ours, Theirs, Base}) {
            for (const NodeRow& row : m_tables[side]->rows) {
                Entry*& entry = m_index[row.id];
                const bool isRoot = &row == &m_tables[side]->rows.front();
                if (entry && isRoot != (entry == &root))
                    throw Error{TranslatableString::tr("\"%1\" is the root in one of the files only").arg(row.id)};
                if (!entry) entry = isRoot ? &root : &m_entries.emplace_back();
                entry->rows[side] = &row;
            }
        }
        m_rootId = root.rows[root.rows[Base] && root.rows[Base]->id == root.rows[Ours]->id ? Theirs : Ours]->id;
    }

    NodeTable run()
    {
        applyFieldRenames();
        markUndecidedBase();
        for (Entry& entry : m_entries)
            chooseParent(entry);
        for (Entry& entry : m_entries) {
            const NodeRow* base = entry.rows[Base];
            const NodeRow* kept = entry.getKeptRow();
            if (!entry.isKept && kept &&
                (kept->membersText != base->membersText || kept->parent != base->parent || entry.isRemovalUndecided))
                restoreSubtree(entry, kept->id);
        }
        do
            restoreParents();
        while (breakCycles());

        NodeTable merged;
        for (Entry& entry : m_entries)
            if (entry.isKept) mergeRowMembers(entry);
        for (Entry& entry : m_entries | std::views::drop(1)) {
            if (!entry.isKept) continue;
            recordRelocation(entry);
            checkParentInstance(entry);
        }
        checkRemovedTargets(Ours);
        checkRemovedTargets(Theirs);
        merged.rows.reserve(m_entries.size());
        merged.rows.push_back({m_rootId, {}, std::move(m_entries.front().membersText)});
        addChildren(merged.rows);
        merged.keys = mergeKeys();
        return merged;
    }

private:
    enum Side : std::uint8_t { Base, Ours, Theirs };

    struct Entry {
        std::array<const NodeRow*, 3> rows{};
        bool isKept = false;
        bool listed = false;
        bool instance = false;
        bool hasParentConflict = false;  ///< it has a parent conflict
        bool isAtomic = false;           ///< its members cannot be combined
        bool isParentUndecided = false;  ///< the base lists its parent as a conflict
        bool isRemovalUndecided = false; ///< the base lists its removal as a conflict
        std::string_view parent;
        std::string membersText;
        std::size_t visitMark = 0;
        std::size_t removalConflictIndex = SIZE_MAX; ///< the index of the removal conflict that restored it

        [[nodiscard]] const NodeRow* getKeptRow() const { return rows[rows[Ours] ? Ours : Theirs]; }
        [[nodiscard]] bool isInstanceOnlyIn(Side side) const
        {
            const NodeRow* other = rows[getOtherSide(side)];
            return rows[side] && other && rows[side]->isInstance() && !other->isInstance();
        }
    };

    static Side getOtherSide(Side side) { return side == Ours ? Theirs : Ours; }
    static std::optional<Value>& getSideValue(Conflict& conflict, Side side)
    {
        return side == Ours ? conflict.ours : conflict.theirs;
    }

    Entry& getAnchor(std::string_view parent)
    {
        return parent.empty() ? m_entries.front() : *m_index.at(getInstanceId(parent));
    }
    [[nodiscard]] std::string resolveParentId(std::string_view parent) const
    {
        return parent.empty() ? m_rootId : std::string{parent};
    }
    [[nodiscard]] NodeId getId(const Entry& entry) const
    {
        return &entry == &m_entries.front() ? m_rootId : entry.getKeptRow()->id;
    }

    void addParentConflict(const std::vector<Entry*>& entries)
    {
        std::array<ValueMap, 3> sides;
        ValueMap previousSiblings;
        for (Entry* entry : entries) {
            entry->hasParentConflict = true;
            const NodeRow* root = m_tables[Theirs]->rows.data();
            const auto original = m_originalRows.find(entry->rows[Theirs]);
            const NodeRow* previousSibling =
                (original == m_originalRows.end() ? entry->rows[Theirs] : original->second) - 1;
            while (previousSibling != root && previousSibling->parent != entry->rows[Theirs]->parent)
                --previousSibling;
            previousSiblings.emplace_back(getId(*entry), previousSibling == root ? NodeId{} : previousSibling->id);
            for (const Side side : {Base, Ours, Theirs})
                if (entry->rows[side])
                    sides[side].emplace_back(getId(*entry), resolveParentId(entry->rows[side]->parent));
        }
        m_conflicts.push_back({Conflict::Kind::Parent,
                               getId(*entries.front()),
                               {},
                               sides[Base],
                               sides[Ours],
                               sides[Theirs],
                               previousSiblings});
    }

    void applyFieldRenames()
    {
        const FieldRenames renames{m_context};
        for (Entry& entry : m_entries) {
            const auto [base, ours, theirs] = entry.rows;
            if (ours && theirs && ours->membersText == theirs->membersText) continue;
            for (const NodeRow*& row : entry.rows) {
                if (!row || !renames.mayAffect(*row)) continue;
                renames.rewriteRow(m_renamedRows.emplace_back(*row));
                m_originalRows[&m_renamedRows.back()] = std::exchange(row, &m_renamedRows.back());
            }
        }
    }

    /// For a conflict in the base that both sides have resolved, the base contains one side's value, which is not a
    /// common ancestor.
    void markUndecidedBase()
    {
        const auto getConflicts = [this](Side side) {
            const Value* listed = findKey(m_tables[side]->keys, conflictsKey);
            return listed && listed->getIf<ValueList>() ? std::span{listed->as<ValueList>()} : std::span<const Value>{};
        };
        for (const Value& value : getConflicts(Base)) {
            const Result<Conflict> conflict = Conflict::createFromValue(value);
            if (!conflict || !m_index.contains(conflict->node) || std::ranges::contains(getConflicts(Ours), value) ||
                std::ranges::contains(getConflicts(Theirs), value))
                continue;
            Entry& entry = *m_index.at(conflict->node);
            switch (conflict->kind) {
            case Conflict::Kind::Value: m_undecidedPaths[&entry].push_back(conflict->path); break;
            case Conflict::Kind::File: m_undecidedKeys.push_back(conflict->path); break;
            case Conflict::Kind::Removal: entry.isRemovalUndecided = true; break;
            case Conflict::Kind::Order: m_undecidedOrder.insert(conflict->node); break;
            case Conflict::Kind::Parent:
                for (const std::string& id : std::views::keys(conflict->theirs->as<ValueMap>()))
                    if (m_index.contains(id)) m_index.at(id)->isParentUndecided = true;
            }
        }
    }

    void chooseParent(Entry& entry)
    {
        const auto [base, ours, theirs] = entry.rows;
        entry.isKept = (ours && theirs) || !base;
        if (entry.getKeptRow()) entry.parent = entry.getKeptRow()->parent;
        if (!ours || !theirs || ours->parent == theirs->parent) return;
        const bool hasBase = base && !entry.isParentUndecided;
        if (hasBase && base->parent == ours->parent)
            entry.parent = theirs->parent;
        else if (!hasBase || base->parent != theirs->parent)
            addParentConflict({&entry});
    }

    /// Restores the subtree that one side removed along with `entry`, because the other side changed its node `cause`.
    void restoreSubtree(Entry& entry, const NodeId& cause)
    {
        const Side keepingSide = entry.rows[Ours] ? Ours : Theirs;
        if (entry.removalConflictIndex == SIZE_MAX) {
            Entry* subtreeRoot = &entry;
            while (!getAnchor(subtreeRoot->parent).isKept)
                subtreeRoot = &getAnchor(subtreeRoot->parent);
            if (m_childrenByParent[keepingSide].empty()) {
                for (const NodeRow& row : m_tables[keepingSide]->rows | std::views::drop(1))
                    m_childrenByParent[keepingSide][getInstanceId(row.parent)].push_back(m_index.at(row.id));
            }
            for (std::vector<Entry*> pending{subtreeRoot}; !pending.empty();) {
                Entry& next = *pending.back();
                pending.pop_back();
                if (std::exchange(next.isKept, true)) continue;
                next.removalConflictIndex = m_conflicts.size();
                std::ranges::copy(m_childrenByParent[keepingSide][next.getKeptRow()->id], std::back_inserter(pending));
            }
            Conflict& conflict = m_conflicts.emplace_back(Conflict{Conflict::Kind::Removal, getId(*subtreeRoot)});
            getSideValue(conflict, keepingSide) = ValueList{};

            // The other side has converted the parent to a prefab instance, which can only be reverted entirely.
            Entry& owner = getAnchor(subtreeRoot->parent);
            if (owner.isInstanceOnlyIn(getOtherSide(keepingSide)) && !std::exchange(owner.isAtomic, true)) {
                for (Entry* sibling : m_childrenByParent[keepingSide][owner.rows[keepingSide]->id])
                    if (!sibling->isKept) restoreSubtree(*sibling, cause);
            }
        }
        Conflict& conflict = m_conflicts[entry.removalConflictIndex];
        getSideValue(conflict, keepingSide)->getIf<ValueList>()->emplace_back(cause);
    }

    void restoreParents()
    {
        for (Entry& entry : m_entries | std::views::drop(1)) {
            if (!entry.isKept) continue;
            for (const std::string_view parent :
                 {entry.parent, entry.hasParentConflict ? std::string_view{entry.rows[Theirs]->parent} : entry.parent})
                if (!getAnchor(parent).isKept) restoreSubtree(getAnchor(parent), getId(entry));
        }
    }

    /// If one side moved `entry` into a subtree that the other removed, records its placement on the removing side.
    void recordRelocation(const Entry& entry)
    {
        if (!entry.rows[Ours] || !entry.rows[Theirs] || entry.rows[Ours]->parent == entry.rows[Theirs]->parent) return;
        std::set<std::size_t> recordedConflicts;
        for (const Entry* ancestor = &getAnchor(entry.parent); ancestor != &m_entries.front();
             ancestor = &getAnchor(ancestor->parent)) {
            if (ancestor->removalConflictIndex == SIZE_MAX ||
                !recordedConflicts.insert(ancestor->removalConflictIndex).second)
                continue;
            const Side remover = ancestor->rows[Ours] ? Theirs : Ours;
            std::string_view parent = entry.rows[remover]->parent;
            while (!getAnchor(parent).isKept)
                parent = getAnchor(parent).rows[remover]->parent;
            ValueMap placement = filterPlacementMembers(entry.rows[remover]->members(), true);
            putKey(placement, "name", {});
            putKey(placement, "parent", resolveParentId(parent));
            m_conflicts[ancestor->removalConflictIndex].relocatedNodes.emplace_back(getId(entry), std::move(placement));
        }
    }

    /// Checks a node that one side added to an instance whose contents the other side changed.
    void checkParentInstance(const Entry& entry)
    {
        const auto hasSameParentIn = [&](Side side) {
            return entry.rows[side] && entry.rows[side]->parent == entry.parent;
        };
        const Side side = hasSameParentIn(Ours) ? Ours : Theirs;
        const Side other = getOtherSide(side);
        Entry& owner = getAnchor(entry.parent);
        if (hasSameParentIn(other) || hasSameParentIn(Base) || !owner.rows[Ours] || !owner.rows[Theirs]) return;

        // The node was created by unpacking, so it must be removed if the instance is kept.
        if (owner.isAtomic && owner.isInstanceOnlyIn(other) && !entry.rows[other] && !entry.rows[Base]) {
            Conflict& conflict = m_conflicts.emplace_back(Conflict{Conflict::Kind::Removal, getId(entry)});
            getSideValue(conflict, side) = ValueList{getId(entry)};
        }
    }

    /// Reports the inherited nodes that `remover` has removed while the other side changed something below them.
    void checkRemovedTargets(Side remover)
    {
        const Side editor = getOtherSide(remover);
        std::map<NodeId, std::set<std::string>> editedParents; // by instance
        for (const Entry& owner : m_entries) {
            if (owner.isKept && !owner.isAtomic && owner.rows[remover] && owner.rows[editor] && owner.instance &&
                owner.rows[remover]->membersText != owner.rows[editor]->membersText &&
                owner.rows[remover]->membersText.contains(R"("removed":true)"))
                editedParents[getId(owner)];
        }
        if (editedParents.empty()) return;

        const std::size_t firstVisit = ++m_visitCounter;
        for (Entry& entry : m_entries | std::views::drop(1)) {
            const auto differsFrom = [&](Side side) {
                return !entry.rows[side] || entry.rows[side]->membersText != entry.rows[editor]->membersText ||
                       entry.rows[side]->parent != entry.rows[editor]->parent;
            };
            if (!entry.isKept || !entry.rows[editor] || !differsFrom(Base) || !differsFrom(remover)) continue;
            for (Entry* node = &entry;
                 node != &m_entries.front() && std::exchange(node->visitMark, firstVisit) != firstVisit;
                 node = &getAnchor(node->parent)) {
                const auto owner = editedParents.find(NodeId{getInstanceId(node->parent)});
                if (owner != editedParents.end()) owner->second.emplace(getTargetId(node->parent));
            }
        }
        for (const auto& [id, parents] : editedParents) {
            Entry& owner = *m_index.at(id);
            const InstanceVersions versions{owner.rows[Base] ? owner.rows[Base]->members() : ValueMap{},
                                            owner.rows[remover]->members(), owner.rows[editor]->members()};
            for (const std::string& target : findConflictingRemovals(versions, parents, m_context))
                addRemovedTargetConflict(owner, {"overrides", target, "removed"}, remover);
        }
    }

    void addRemovedTargetConflict(Entry& owner, const MemberPath& path, Side remover)
    {
        Conflict conflict{Conflict::Kind::Value, getId(owner), path};
        const auto covers = [&](const Conflict& existing) {
            return existing.kind == conflict.kind && existing.node == conflict.node &&
                   std::ranges::mismatch(existing.path, conflict.path).in1 == existing.path.end();
        };
        if (std::ranges::any_of(m_conflicts, covers)) return;
        getSideValue(conflict, remover) = true;
        NodeRow row{getId(owner), {}, owner.membersText};
        ValueMap members = row.members();
        setMemberAt(members, conflict.path, conflict.ours);
        row.setMembers(std::move(members), *m_builtins);
        owner.membersText = std::move(row.membersText);
        m_conflicts.push_back(std::move(conflict));
    }

    /// Reverts their moves in each parent cycle. Returns whether a cycle was found.
    bool breakCycles()
    {
        const std::size_t first = m_visitCounter + 1;
        bool found = false;
        for (Entry& start : m_entries) {
            Entry* entry = &start;
            for (++m_visitCounter; entry->isKept && entry != &m_entries.front() && entry->visitMark < first;
                 entry = &getAnchor(entry->parent))
                entry->visitMark = m_visitCounter;
            if (entry->visitMark != m_visitCounter) continue;
            std::vector<Entry*> moved;
            for (++m_visitCounter; entry->visitMark != m_visitCounter; entry = &getAnchor(entry->parent)) {
                entry->visitMark = m_visitCounter;
                const auto [base, ours, theirs] = entry->rows;
                if (ours && theirs && ours->parent != theirs->parent) moved.push_back(entry);
            }
            addParentConflict(moved);
            for (Entry* next : moved)
                next->parent = next->rows[Ours]->parent;
            found = true;
        }
        return found;
    }

    void mergeRowMembers(Entry& entry)
    {
        const auto [base, ours, theirs] = entry.rows;
        NodeRow row = *entry.getKeptRow();
        const bool hasUsableBase =
            base && !entry.isAtomic && !entry.hasParentConflict && !m_undecidedPaths.contains(&entry);
        if (ours && theirs && ours->membersText != theirs->membersText &&
            (!hasUsableBase || base->membersText != theirs->membersText)) {
            if (hasUsableBase && base->membersText == ours->membersText)
                row.membersText = theirs->membersText;
            else
                mergeChangedMembers(entry, row);
        }
        entry.instance = row.isInstance();
        entry.membersText = std::move(row.membersText);
    }

    void mergeChangedMembers(Entry& entry, NodeRow& row)
    {
        ValueMap base = entry.rows[Base] ? entry.rows[Base]->members() : ValueMap{};
        const ValueMap ours = entry.rows[Ours]->members();
        const ValueMap theirs = entry.rows[Theirs]->members();
        const auto isContentChanged = [&](const ValueMap& side) {
            const std::array<Value, 2> both{filterPlacementMembers(base, false), filterPlacementMembers(side, false)};
            return !isSame(both.data(), &both[1]);
        };
        // Null differs from the value of each side, and from an omitted value.
        if (const auto undecided = m_undecidedPaths.find(&entry); undecided != m_undecidedPaths.end()) {
            for (const MemberPath& path : undecided->second) {
                if (path.empty())
                    entry.isAtomic = true;
                else
                    setMemberAt(base, path, Value{});
            }
        }
        // Components and overrides have a different meaning on an instance of another prefab, or on a non-prefab node.
        const bool combinable = !entry.isAtomic && (entry.rows[Base] || &entry == &m_entries.front()) &&
                                (isSame(findKey(ours, "prefab"), findKey(theirs, "prefab")) ||
                                 !isContentChanged(ours) || !isContentChanged(theirs));
        // Transforms under different parents are not comparable, so any difference is a conflict.
        for (const Property& part : entry.hasParentConflict ? nodeProperties() : std::span<const Property>{}) {
            if (!isTransformPath(part.key) || isSame(findKey(ours, part.key), findKey(theirs, part.key))) continue;
            putKey(base, part.key, {});
            base.emplace_back(part.key, Value{});
        }
        const std::size_t count = m_conflicts.size();
        if (combinable && catchError([&] {
                row.setMembers(
                    mergeMembers(base, ours, theirs, {Conflict::Kind::Value, getId(entry)}, m_context, m_conflicts),
                    *m_builtins);
            }))
            return;
        m_conflicts.erase(m_conflicts.begin() + static_cast<std::ptrdiff_t>(count), m_conflicts.end());
        const std::array<Value, 2> both{ours, theirs};
        entry.isAtomic = !isSame(both.data(), &both[1]);
        if (entry.isAtomic) m_conflicts.push_back({Conflict::Kind::Value, getId(entry), {}, base, ours, theirs});
    }

    void addChildren(std::vector<NodeRow>& rows)
    {
        std::array lists{groupChildrenByParent(*m_tables[Base]), groupChildrenByParent(*m_tables[Ours]),
                         groupChildrenByParent(*m_tables[Theirs])};
        for (const Entry& first : m_entries | std::views::drop(1)) {
            if (!first.isKept || first.listed) continue;
            const std::string_view parent = first.parent;
            const Entry& anchor = getAnchor(parent);
            const bool isParentMissing =
                getTargetId(parent) != rootTarget && (!anchor.instance || getInstanceId(parent) != getId(anchor));
            const NodeId actualParent =
                !isParentMissing ? NodeId{parent} : (&anchor == &m_entries.front() ? NodeId{} : getId(anchor));
            const auto isIncluded = [&](std::string_view id) {
                return m_index.at(id)->isKept && m_index.at(id)->parent == parent;
            };
            std::vector<OrderConflict> orderConflicts;
            if (hasUndecidedOrder(lists[Ours][parent], lists[Theirs][parent], orderConflicts)) {
                // With their order as the base, ours is kept, and only their new siblings are inserted.
                lists[Base][parent] = lists[Theirs][parent];
                std::erase_if(lists[Base][parent],
                              [&](std::string_view id) { return !std::ranges::contains(lists[Ours][parent], id); });
            }
            for (const std::string_view id : mergeOrder(lists[Base][parent], lists[Ours][parent], lists[Theirs][parent],
                                                        isIncluded, &orderConflicts)) {
                Entry& entry = *m_index.at(id);
                entry.listed = true;
                rows.push_back({NodeId{id}, actualParent, std::move(entry.membersText)});
                // One side added it to an instance that the other has unpacked.
                const ValueMap newParents{{NodeId{id}, resolveParentId(actualParent)}};
                if (isParentMissing)
                    m_conflicts.push_back({Conflict::Kind::Parent,
                                           NodeId{id},
                                           {},
                                           ValueMap{{NodeId{id}, NodeId{parent}}},
                                           newParents,
                                           newParents});
            }
            const auto toSiblingValue = [](std::string_view id) {
                return id.empty() ? std::nullopt : std::optional<Value>{NodeId{id}};
            };
            for (const OrderConflict& orderConflict : orderConflicts)
                m_conflicts.push_back({Conflict::Kind::Order,
                                       NodeId{orderConflict.item},
                                       {},
                                       {},
                                       toSiblingValue(orderConflict.ours),
                                       toSiblingValue(orderConflict.theirs)});
        }
    }

    /// Whether the base has an order conflict among these siblings, and the sides order them differently. If so,
    /// appends to `orderConflicts` each sibling that must move to convert our order to theirs.
    bool hasUndecidedOrder(const IdList& ours, const IdList& theirs, std::vector<OrderConflict>& orderConflicts) const
    {
        if (m_undecidedOrder.empty() ||
            std::ranges::none_of(ours, [this](std::string_view id) { return m_undecidedOrder.contains(id); }))
            return false;
        const std::vector<bool> isUnmoved = findUnmovedItems(ours, theirs);
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            const auto inOurs = isUnmoved[index] ? ours.end() : std::ranges::find(ours, theirs[index]);
            if (inOurs != ours.end())
                orderConflicts.push_back({theirs[index], inOurs == ours.begin() ? std::string_view{} : inOurs[-1],
                                          index == 0 ? std::string_view{} : theirs[index - 1]});
        }
        return !orderConflicts.empty();
    }

    /// Merges the top-level keys. Conflicts of earlier merges are kept until a side resolves them.
    ValueMap mergeKeys()
    {
        std::array<ValueMap, 3> keys{m_tables[Base]->keys, m_tables[Ours]->keys, m_tables[Theirs]->keys};
        std::array<ValueList, 3> previousConflicts;
        for (const Side side : {Base, Ours, Theirs}) {
            const Value* listed = findKey(keys[side], conflictsKey);
            if (!listed || !listed->getIf<ValueList>()) continue;
            previousConflicts[side] = listed->as<ValueList>();
            putKey(keys[side], conflictsKey, {});
        }
        for (const MemberPath& path : m_undecidedKeys)
            setMemberAt(keys[Base], path, Value{});
        ValueMap merged = mergeMembers(keys[Base], keys[Ours], keys[Theirs], {Conflict::Kind::File, m_rootId},
                                       m_context, m_conflicts);
        ValueList conflicts;
        const auto containsConflict = [&](Side side, const Value& conflict) {
            return std::ranges::count(previousConflicts[side], conflict) > 0;
        };
        std::ranges::copy_if(previousConflicts[Ours], std::back_inserter(conflicts), [&](const Value& conflict) {
            return !containsConflict(Base, conflict) || containsConflict(Theirs, conflict);
        });
        std::ranges::copy_if(previousConflicts[Theirs], std::back_inserter(conflicts), [&](const Value& conflict) {
            return !containsConflict(Base, conflict) && !containsConflict(Ours, conflict);
        });
        std::ranges::transform(m_conflicts, std::back_inserter(conflicts), &Conflict::toValue);
        if (!conflicts.empty()) putKey(merged, conflictsKey, std::move(conflicts));
        std::ranges::sort(merged, {}, &ValueMap::value_type::first);
        return merged;
    }

    std::array<const NodeTable*, 3> m_tables;
    const MergeContext& m_context;
    std::shared_ptr<const ComponentTypes> m_builtins;
    std::deque<NodeRow> m_renamedRows;
    std::unordered_map<const NodeRow*, const NodeRow*> m_originalRows; ///< in m_tables, for each of m_renamedRows
    std::unordered_map<const Entry*, std::vector<MemberPath>> m_undecidedPaths;
    std::vector<MemberPath> m_undecidedKeys;
    std::set<NodeId, std::less<>> m_undecidedOrder;
    std::deque<Entry> m_entries; ///< the root first
    std::unordered_map<std::string_view, Entry*> m_index;
    std::array<std::unordered_map<std::string_view, std::vector<Entry*>>, 3> m_childrenByParent;
    NodeId m_rootId;
    std::size_t m_visitCounter = 0;
    std::vector<Conflict> m_conflicts;
};
} // namespace

Result<NodeTable> merge(const NodeTable& base, const NodeTable& ours, const NodeTable& theirs,
                        const MergeContext& context)
{
    if (ours.rows.empty() || theirs.rows.empty())
        return Error{TranslatableString::tr("the text ends early; it is empty or cut off")};
    return catchError([&] { return TreeMerger{base, ours, theirs, context}.run(); });
}

} // namespace diorama
