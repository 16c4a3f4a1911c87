#include "editor/panels/prefabs/OverridesPanel.h"

#include "editor/core/Labels.h"
#include "editor/operations/OverrideOperations.h"
#include "editor/panels/prefabs/OverrideMenu.h"
#include "editor/widgets/Theme.h"
#include "model/prefab/OverrideLayers.h"
#include "model/scene/PropertyPath.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

namespace {

enum OverrideColumn : std::uint8_t {
    NodeColumn,
    LabelColumn,
    OldColumn,
    NewColumn,
    RevertColumn,
    ApplyColumn,
    OverrideColumnCount
};

QString formatValueAtPath(const Node* node, const std::string& path)
{
    if (!node) return {};
    const Result<PropertyAddress> address = locateProperty(*node, path);
    if (!address) return {};
    return toQt(formatSummary(
        address->axis == PropertyAddress::allAxes ? address->property->effectiveValue(*address->owner) : address->get(),
        *node->scene()));
}

QString formatPathLabel(const Node* node, const std::string& path)
{
    const Result<PropertyAddress> address = node ? locateProperty(*node, path) : Error{std::string{}};
    if (!address) return toQt(path);
    QString label = toQt(getLabel(*address->property));
    if (address->owner != node)
        label = toQt(getLabel(static_cast<const Component*>(address->owner)->type())) + " › " + label;
    return address->axis == PropertyAddress::allAxes ? label
                                                     : label + ' ' + toQt(path.substr(path.rfind('.') + 1)).toUpper();
}

QString formatChildNames(const Node* node)
{
    QStringList names;
    if (node)
        for (const Node& child : node->children() | std::views::take(8))
            names << toQt(getDisplayName(child));
    return names.join(", ");
}

/// The label, the old value and the new value of `item`.
QStringList describeOverride(const Scene& scene, const OverrideItem& item)
{
    using Kind = OverrideItem::Kind;
    const Node* node = scene.find(item.node);
    const Node* source = node ? findSourceNode(*node) : nullptr;
    const auto getParentName = [](const Node* child) {
        return child && child->parent() ? toQt(getDisplayName(*child->parent())) : QString{};
    };
    switch (item.kind) {
    case Kind::Value: {
        const Value& stored =
            scene.find(getInstanceId(item.node))->link()->getOverrides(getTargetId(item.node)).values.at(item.key);
        return {formatPathLabel(source, item.key), formatValueAtPath(source, item.key),
                toQt(formatSummary(stored, scene))};
    }
    case Kind::AddedComponent: return {OverridesPanel::tr("Added component"), {}, toQt(item.key)};
    case Kind::RemovedComponent: return {OverridesPanel::tr("Removed component"), toQt(item.key), {}};
    case Kind::AddedNode:
        return {OverridesPanel::tr("Added node"), {}, OverridesPanel::tr("under %1").arg(getParentName(node))};
    case Kind::Parent: return {OverridesPanel::tr("Parent"), getParentName(source), getParentName(node)};
    case Kind::Order:
        return {OverridesPanel::tr("Order of children"), formatChildNames(source), formatChildNames(node)};
    case Kind::RemovedNode: break;
    }
    return {OverridesPanel::tr("Removed node"), OverridesPanel::tr("under %1").arg(getParentName(source)), {}};
}

} // namespace

OverridesPanel::OverridesPanel(Session& session)
    : m_session{session}, m_heading{createElidedLabel()}, m_applyAllButton{new QPushButton{tr("Apply or Revert All…")}},
      m_list{new QTreeWidget}, m_refresh{this, 40, [this] { rebuildList(); }}
{
    m_list->setHeaderLabels({tr("Node"), tr("Override"), tr("In the prefab"), tr("Here"), {}, {}});
    m_list->setAccessibleName(tr("Overrides"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->header()->setStretchLastSection(false);
    for (int column = 0; column < OverrideColumnCount; ++column)
        m_list->header()->setSectionResizeMode(column, column < RevertColumn ? QHeaderView::Stretch
                                                                             : QHeaderView::ResizeToContents);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 4, 6, 0);
    bar->addWidget(m_heading, 1);
    bar->addWidget(m_applyAllButton);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_list);

    const auto getItemsAt = [this](const QModelIndex& index) {
        const auto row = static_cast<std::size_t>(index.row());
        return row < m_items.size() ? std::vector{m_items[row]} : std::vector<OverrideItem>{};
    };
    connect(m_list, &QTreeWidget::clicked, this, [this, getItemsAt](const QModelIndex& index) {
        const std::vector<OverrideItem> items = getItemsAt(index);
        if (items.empty()) return;
        if (index.column() == RevertColumn)
            m_session.perform(revert(m_session.document()->scene(), items));
        else if (index.column() == ApplyColumn)
            showMenu(items, m_list->viewport()->mapToGlobal(m_list->visualRect(index).bottomLeft()));
        else if (m_session.document()->scene().find(items.front().node))
            m_session.document()->select(Selection{{items.front().node}});
    });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, getItemsAt](const QPoint& point) {
        showMenu(getItemsAt(m_list->currentIndex()), m_list->viewport()->mapToGlobal(point));
    });
    connect(m_applyAllButton, &QPushButton::clicked, this, [this] {
        std::vector<OverrideItem> items = m_items;
        std::erase_if(items, std::mem_fn(&OverrideItem::isPlacement));
        showMenu(items, m_applyAllButton->mapToGlobal(m_applyAllButton->rect().bottomLeft()));
    });
    const auto invalidate = [this] {
        m_items.clear();
        m_refresh.request();
    };
    connect(&session, &Session::documentSwitched, this, invalidate);
    connect(&session, &Session::changed, this, invalidate);
    connect(&session, &Session::selectionChanged, this, [this] { m_refresh.request(); });
}

void OverridesPanel::showMenu(const std::vector<OverrideItem>& items, const QPoint& globalPosition)
{
    if (items.empty()) return;
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addOverrideActions(*menu, m_session, items);
    menu->popup(globalPosition);
}

void OverridesPanel::rebuildList()
{
    const Node* node = m_session.activeNode();
    const Node* instance = node ? findOwningInstance(*node) : nullptr;
    if (node && !instance) instance = findHostInstance(*node);
    std::vector<OverrideItem> items = instance ? listOverrides(*instance) : std::vector<OverrideItem>{};
    m_heading->setText(
        instance
            ? tr("%1, an instance of %2").arg(toQt(getDisplayName(*instance)), toQt(getLabel(instance->link()->source)))
            : tr("Select an instance of a prefab, or a node in one"));
    m_applyAllButton->setEnabled(!std::ranges::all_of(items, &OverrideItem::isPlacement));
    if (!items.empty() && items == m_items) return;
    m_items = std::move(items);
    m_list->clear();
    for (const OverrideItem& item : m_items)
        addRow(item);
}

void OverridesPanel::addRow(const OverrideItem& item)
{
    const Scene& scene = m_session.document()->scene();
    const Node* node = scene.find(item.node);
    const bool orphan = !item.orphanReason.empty();
    QStringList texts = QStringList{toQt(node ? getDisplayName(*node) : std::string{getTargetId(item.node)})} +
                        describeOverride(scene, item);
    if (orphan) texts[OldColumn] = tr("Orphan: %1").arg(toQt(item.orphanReason));
    const bool applies = !listApplyTargets(*m_session.document(), item).empty();
    texts << (orphan ? tr("Discard") : tr("Revert")) << (applies ? tr("Apply to…") : QString{});
    if (orphan) texts[ApplyColumn] = tr("Retarget…");
    auto* row = new QTreeWidgetItem{m_list, texts};
    row->setIcon(NodeColumn, orphan || !node ? icon("warning", getColor(ThemeColorRole::Warning)) : getIcon(*node));
    row->setForeground(OldColumn, getColor(orphan ? ThemeColorRole::Warning : ThemeColorRole::Faint));
    for (const int column : {RevertColumn, ApplyColumn})
        row->setForeground(column, getColor(ThemeColorRole::Prefab));
    for (int column = 0; column < RevertColumn; ++column)
        row->setToolTip(column, escapeForTooltip(texts[column]));
}

} // namespace diorama
