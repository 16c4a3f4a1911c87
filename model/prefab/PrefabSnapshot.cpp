#include "model/prefab/PrefabSnapshot.h"

#include "model/scene/PrefabLink.h"
#include "model/scene/Traversal.h"

#include <atomic>

namespace diorama {

PrefabSnapshot::PrefabSnapshot(const Scene& prefab) : m_scene{prefab}
{
    static std::atomic<std::uint64_t> lastSerial{0};
    m_serial = ++lastSerial;
    m_entries.reserve(prefab.nodeCount());
    appendEntries(prefab.root(), 0, 0);
}

Result<std::shared_ptr<PrefabSnapshot>> PrefabSnapshot::create(const Scene& prefab, IdRenames renames)
{
    auto snapshot = std::make_shared<PrefabSnapshot>(prefab);
    snapshot->m_renames = std::move(renames);
    for (std::size_t index = 0; const Entry& entry : snapshot->m_entries) {
        if (!snapshot->m_byTarget.emplace(entry.target, index++).second)
            return Error{TranslatableString::tr("the variant and its base both have a node with the id \"%1\"")
                             .arg(entry.target)};
    }
    return snapshot;
}

void PrefabSnapshot::appendEntries(const Node& node, std::size_t parent, std::size_t depth)
{
    const std::size_t index = m_entries.size();
    m_entries.push_back({&node, std::string{getTarget(node.id())}, parent});
    if (index != 0) m_entries[parent].children.push_back(index);
    m_height = std::max(m_height, depth);
    for (const Node& child : node.children())
        if (child.isPresent()) appendEntries(child, index, depth + 1);
}

void PrefabSnapshot::recordChangesSince(const PrefabSnapshot& previous, const SceneChangeSet& changes)
{
    m_previous = previous.m_serial;
    m_structureChanged = changes.structure;
    const auto recordChange = [this](const Node& node) {
        if (const Entry* entry = find(getTarget(node.id())))
            m_changed.push_back(static_cast<std::size_t>(entry - m_entries.data()));
    };
    for (const Node* node : changes.nodes)
        recordChange(*node);
    for (const Node* root : changes.added)
        walk(*root, recordChange);
    std::ranges::sort(m_changed);
    m_changed.erase(std::ranges::unique(m_changed).begin(), m_changed.end());
}

const PrefabSnapshot::Entry* PrefabSnapshot::find(std::string_view target) const
{
    const auto found = m_byTarget.find(target);
    return found == m_byTarget.end() ? nullptr : &m_entries[found->second];
}

std::optional<IdMatch> PrefabSnapshot::resolveTarget(std::string_view target) const
{
    constexpr int maxRenameCount = 256; // ends a cycle in the file's renames
    IdMatch match{NodeId{target}};
    for (int renameCount = 0; !find(match.id); ++renameCount) {
        const std::optional<IdMatch> next = findNextTarget(match.id);
        if (!next || next->id == match.id || renameCount == maxRenameCount) return std::nullopt;
        match = {next->id, match.isAmbiguous || next->isAmbiguous};
    }
    return match;
}

std::optional<IdMatch> PrefabSnapshot::findNextTarget(std::string_view target) const
{
    for (std::string_view prefix = target; !find(prefix); prefix = prefix.substr(0, prefix.rfind('/'))) {
        if (const auto rename = m_renames.targets.find(prefix); rename != m_renames.targets.end())
            return IdMatch{rename->second + NodeId{target.substr(prefix.size())}};
        if (!prefix.contains('/')) break;
    }
    if (m_renames.findFormerId) return m_renames.findFormerId(target);

    // The rename is in a nested prefab or, for a variant, in the base.
    const Node* nested = m_scene.find(getInstanceId(target));
    const bool isNested = nested && nested->link() && nested->parent() && target.contains('/');
    const PrefabLink* link = (isNested ? *nested : m_scene.root()).link();
    if (!link || !link->snapshot) return std::nullopt;
    std::optional<IdMatch> match = link->snapshot->resolveTarget(isNested ? getTargetId(target) : target);
    if (match && isNested) match->id = joinId(nested->id(), match->id);
    return match;
}

std::size_t PrefabSnapshot::getDefaultChildRank(const Entry& parent, const Entry* child) const
{
    if (!child) return SIZE_MAX;
    return static_cast<std::size_t>(child - m_entries.data()) +
           (&m_entries[child->parent] == &parent ? 0 : m_entries.size());
}

std::string_view PrefabSnapshot::getTarget(std::string_view id) const
{
    // The instance represents the root, so nodes that a variant inherits through its root need no prefix.
    return getInstanceId(id) == m_scene.root().id() ? getTargetId(id) : id;
}

} // namespace diorama
