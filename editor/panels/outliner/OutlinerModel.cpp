#include "editor/panels/outliner/OutlinerModel.h"

#include "editor/core/Labels.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/operations/Queries.h"
#include "editor/widgets/Theme.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/OverrideList.h"
#include "model/scene/Traversal.h"

namespace diorama {

OutlinerModel::OutlinerModel(Session& session) : m_session{session}
{
    connect(&session, &Session::documentSwitched, this, &OutlinerModel::reset);
    connect(&session, &Session::changed, this, &OutlinerModel::applyChanges);
    connect(&session, &Session::viewFlagsChanged, this, &OutlinerModel::reset);
    reset();
}

void OutlinerModel::reset()
{
    const Document* document = m_session.document();
    m_root = nullptr; // the old nodes may already be destroyed
    m_filtered.clear();
    beginResetModel();
    m_root = document ? &document->scene().root() : nullptr;
    if (document && isFiltered()) {
        for (const Node* match : findByName(document->scene(), m_filter)) {
            for (const Node* node = match; node->parent(); node = node->parent()) {
                std::vector<const Node*>& siblings = m_filtered[node->parent()];
                if (!siblings.empty() && siblings.back() == node) break;
                siblings.push_back(node);
                if (siblings.size() > 1) break;
            }
        }
    }
    endResetModel();
}

void OutlinerModel::applyChanges(const SceneChangeSet& changes)
{
    constexpr std::size_t maxSignalCount = 16;

    if (changes.structure || (isFiltered() && (changes.renamed || (changes.values && m_filter.startsWith("type:")))))
        return reset();
    if (!changes.values) return;
    if (changes.nodes.size() > maxSignalCount) {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
        return;
    }
    for (const Node* node : changes.nodes)
        if (const QModelIndex changed = indexOf(node); changed.isValid()) emit dataChanged(changed, changed);
}

void OutlinerModel::setFilter(const QString& text)
{
    if (std::exchange(m_filter, text) != text) reset();
}

bool OutlinerModel::matches(const Node& node) const
{
    return !isFiltered() || !m_filtered.contains(&node) || NameMatcher{m_filter}(node);
}

std::vector<const Node*> OutlinerModel::listExpandedNodes() const
{
    std::vector<const Node*> expanded;
    if (!m_root) return expanded;
    std::ranges::copy(std::views::keys(m_filtered), std::back_inserter(expanded));
    if (isFiltered()) return expanded;
    expanded.push_back(m_root);
    for (const NodeId& id : m_session.document()->viewState().expanded)
        if (const Node* node = m_root->scene()->find(id); node && node != m_root && node->childCount() > 0)
            expanded.push_back(node);
    return expanded;
}

QModelIndex OutlinerModel::indexOf(const Node* node) const
{
    if (!node || !m_root || node->scene() != m_root->scene()) return {};
    if (!isFiltered() || node == m_root) return createIndex(static_cast<int>(node->index()), 0, node);
    const auto siblings = m_filtered.find(node->parent());
    if (siblings == m_filtered.end()) return {};
    const auto found = std::ranges::lower_bound(siblings->second, node->index(), {}, &Node::index);
    return found != siblings->second.end() && *found == node
               ? createIndex(static_cast<int>(found - siblings->second.begin()), 0, node)
               : QModelIndex{};
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column != 0 || row >= rowCount(parent)) return {};
    const Node* owner = nodeAt(parent);
    const auto childIndex = static_cast<std::size_t>(row);
    if (!owner) return createIndex(0, 0, m_root);
    return createIndex(row, 0, isFiltered() ? m_filtered.at(owner)[childIndex] : &owner->child(childIndex));
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const
{
    return child.isValid() && m_root ? indexOf(nodeAt(child)->parent()) : QModelIndex{};
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    if (!m_root || !parent.isValid()) return m_root ? 1 : 0;
    if (!isFiltered()) return static_cast<int>(nodeAt(parent)->childCount());
    const auto found = m_filtered.find(nodeAt(parent));
    return found == m_filtered.end() ? 0 : static_cast<int>(found->second.size());
}

unsigned OutlinerModel::getMarks(const Node& node) const
{
    const ViewState& state = m_session.document()->viewState();
    const PrefabLink* link = findNearestLink(node);
    const Node* instance = findOwningInstance(node);
    const auto hasOverrides = [&] {
        NodeOverrides nodeOverrides = instance->link()->getOverrides(getTargetId(node.id()));
        if (instance != &node) return !nodeOverrides.empty() && !nodeOverrides.removed;
        nodeOverrides.eraseValues("name");
        return !nodeOverrides.empty() || node.link()->overrides.size() > node.link()->overrides.count(rootTarget);
    };
    unsigned marks = 0;
    const auto setMark = [&](Mark bit, bool on) { marks |= on ? unsigned{bit} : 0U; };
    setMark(Hidden, state.isHidden(node));
    setMark(Locked, state.isLocked(node));
    setMark(Dimmed,
            !matches(node) || findAncestor(&node, [&](const Node& ancestor) { return !state.isDrawn(ancestor); }));
    setMark(Instance, link && link->snapshot && !isModelFile(link->source.str()));
    setMark(New, state.added.contains(node.id()));
    setMark(Different, state.changed.contains(node.id()));
    setMark(Inherited, node.isInherited());
    setMark(Added, findHostInstance(node) != nullptr);
    setMark(Removed, node.presence() == Presence::Removed);
    setMark(Overridden, instance && hasOverrides());
    return marks;
}

QString OutlinerModel::getTooltip(const Node& node) const
{
    QStringList lines{toQt(getDisplayName(node)), tr("Id: %1").arg(toQt(node.id()))};
    if (const PrefabLink* link = findNearestLink(node))
        lines << (link->snapshot ? tr("An instance of %1").arg(toQt(getLabel(link->source))) : toQt(link->problem));
    const unsigned marks = getMarks(node);
    if (node.presence() == Presence::Missing)
        lines << tr("No longer in the prefab; what was added to it is kept");
    else if (marks & Removed)
        lines << tr("Removed from this instance; revert to bring it back");
    else if (marks & Inherited)
        lines << tr("Inherited from a prefab");
    if (marks & Added) lines << tr("Added to this instance");
    if (marks & Overridden) lines << tr("Has overrides");
    return escapeForTooltip(lines.join('\n'));
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || !m_root) return {};
    const Node& node = *nodeAt(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole: return toQt(getDisplayName(node));
    case Qt::EditRole: return toQt(node.name());
    case Qt::DecorationRole: return getIcon(node);
    case Qt::ToolTipRole: return getTooltip(node);
    case IdRole: return toQt(node.id());
    case MarksRole: return getMarks(node);
    default: return {};
    }
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (!index.isValid() || !m_root) return {};
    return QAbstractItemModel::flags(index) | (nodeAt(index)->isPresent() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
    const Node& node = *nodeAt(index);
    const std::string name = value.toString().toStdString();
    return name == node.name() || m_session.perform(diorama::setProperty(*node.scene(), {&node.id(), 1}, "name", name));
}

} // namespace diorama
