#include "editor/workspace/Patch.h"

#include "serialization/merge/SequenceMerge.h"

namespace diorama {

namespace {
/// Whether `a` can be updated to `b` in place.
bool isSameKind(const Node& a, const Node& b)
{
    return a.link() && b.link() ? a.link()->source == b.link()->source : a.link() == b.link();
}

class Patcher {
public:
    Patcher(const Scene& scene, const Scene& target)
        : m_scene{scene}, m_target{target}, m_before{NodeTable::createFromScene(scene, {})},
          m_after{NodeTable::createFromScene(target, {})}
    {
    }

    /// Reparented nodes are moved under the root first, so that no intermediate state has a cycle.
    Edits run()
    {
        const InsertionPoint temporaryLocation{m_scene.root().id()};
        std::unordered_map<std::string_view, const NodeRow*> retainedRows;
        retainedRows.reserve(m_before.rows.size());
        for (const NodeRow& row : m_before.rows)
            if (const Node* targetNode = m_target.find(row.id);
                targetNode && isSameKind(*m_scene.find(row.id), *targetNode))
                retainedRows.emplace(row.id, &row);
        const auto isParentRetained = [&](const NodeRow& row) {
            return row.parent.empty() || retainedRows.contains(getInstanceId(row.parent));
        };

        DetachEdit moveToRoot;
        RemoveEdit remove;
        AddEdit add;
        std::unordered_set<std::string_view> unpositionedIds;
        for (const NodeRow& row : m_after.rows) {
            const auto old = retainedRows.find(row.id);
            if (old == retainedRows.end())
                add.items.push_back({cloneWithLink(*m_target.find(row.id)), temporaryLocation});
            else if (old->second->parent != row.parent || !isParentRetained(row))
                moveToRoot.items.push_back({row.id, temporaryLocation});
            if (old == retainedRows.end() || old->second->parent != row.parent || !isParentRetained(row))
                unpositionedIds.insert(row.id);
            if (old != retainedRows.end() && old->second->membersText != row.membersText)
                addContentEdits(*m_scene.find(row.id), *m_target.find(row.id));
        }
        for (const NodeRow& row : m_before.rows)
            if (!retainedRows.contains(row.id) && isParentRetained(row)) remove.nodes.push_back(row.id);

        Edits edits;
        edits.emplace_back(std::move(moveToRoot));
        edits.emplace_back(std::move(remove));
        edits.emplace_back(std::move(add));
        edits.emplace_back(createOrderingEdit(unpositionedIds));
        edits.emplace_back(std::move(m_contents));
        edits.emplace_back(std::move(m_overrides));
        edits.emplace_back(SetFileKeysEdit{m_target});
        return edits;
    }

private:
    static Node::Ptr cloneWithLink(const Node& node)
    {
        Node::Ptr copy = node.cloneAs(node.id());
        if (node.link()) copy->setLink(std::make_unique<PrefabLink>(*node.link()));
        return copy;
    }

    void addContentEdits(const Node& node, const Node& targetNode)
    {
        m_contents.nodes.push_back(targetNode.cloneAs(targetNode.id()));
        if (!node.link()) return;
        for (const auto& [target, overrides] : targetNode.link()->overrides)
            m_overrides.items.push_back({joinId(node.id(), target), overrides});
        for (const auto& [target, overrides] : node.link()->overrides)
            if (!targetNode.link()->overrides.contains(target))
                m_overrides.items.push_back({joinId(node.id(), target), {}});
    }

    [[nodiscard]] DetachEdit createOrderingEdit(const std::unordered_set<std::string_view>& unpositionedIds) const
    {
        DetachEdit moves;
        auto before = groupChildrenByParent(m_before);
        for (const auto& [parent, children] : groupChildrenByParent(m_after)) {
            const std::vector<bool> isUnmoved = findUnmovedItems(before[parent], children);
            for (std::size_t index = 0; index < children.size(); ++index) {
                if (!isUnmoved[index] || unpositionedIds.contains(children[index]))
                    moves.items.push_back(
                        {NodeId{children[index]}, {parent.empty() ? m_scene.root().id() : NodeId{parent}, index}});
            }
        }
        return moves;
    }

    const Scene& m_scene;
    const Scene& m_target;
    NodeTable m_before;
    NodeTable m_after;
    SetContentsEdit m_contents;
    SetOverridesEdit m_overrides{.items = {}, .resolvesRenames = false};
};
} // namespace

std::optional<Edits> computePatch(const Scene& scene, const Scene& target)
{
    if (scene.root().id() != target.root().id() || !isSameKind(scene.root(), target.root())) return std::nullopt;
    return Patcher{scene, target}.run();
}

} // namespace diorama
