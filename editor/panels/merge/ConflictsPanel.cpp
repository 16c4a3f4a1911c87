#include "editor/panels/merge/ConflictsPanel.h"

#include "editor/core/Labels.h"
#include "editor/widgets/Controls.h"
#include "editor/workspace/MergeService.h"
#include "model/queries/SceneValidation.h"
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

ConflictsPanel::ConflictsPanel(Session& session) : m_session{session}, m_list{new QTreeWidget}
{
    m_list->setAccessibleName(tr("Conflicts"));
    m_list->setHeaderLabels({tr("Node"), tr("Conflict over"), tr("Ours, which is shown"), tr("Theirs")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QTreeWidget::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_session.document()->select(Selection{{item->data(0, Qt::UserRole).toString().toStdString()}});
    });
    connect(m_list, &QTreeWidget::itemActivated, this, &ConflictsPanel::framingRequested);

    auto* column = new QVBoxLayout;
    for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
        auto* button = new QPushButton{side == MergeSide::Ours ? tr("Keep Ours") : tr("Keep Theirs")};
        button->setObjectName(side == MergeSide::Ours ? "keepOurs" : "keepTheirs");
        button->setToolTip(tr("For the selected conflicts"));
        connect(button, &QPushButton::clicked, this, [this, side] { resolveSelected(side); });
        column->addWidget(button);
    }
    auto* selectAllButton = new QPushButton{tr("Select All")};
    connect(selectAllButton, &QPushButton::clicked, m_list, &QTreeWidget::selectAll);
    column->addWidget(selectAllButton);
    column->addStretch();
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 4, 6, 0);
    layout->addWidget(m_list, 1);
    layout->addLayout(column);
    connect(&session, &Session::documentSwitched, this, &ConflictsPanel::rebuildList);
    connect(&session, &Session::changed, this, &ConflictsPanel::rebuildList);
}

void ConflictsPanel::rebuildList()
{
    const Document* document = m_session.document();
    const std::span<const Value> conflicts = document ? getConflicts(document->scene()) : std::span<const Value>{};
    if (std::ranges::equal(conflicts, m_listedConflicts)) return;
    m_listedConflicts.assign(conflicts.begin(), conflicts.end());
    m_list->clear();
    const auto getName = [document](const NodeId& id) {
        const Node* node = document->scene().find(id);
        return node ? getDisplayName(*node) : id;
    };
    for (const Value& value : conflicts) {
        const Result<Conflict> conflict = Conflict::createFromValue(value);
        auto* item = new QTreeWidgetItem{m_list};
        item->setText(1, toQt(conflict ? conflict->describeSubject() : conflict.error().message()));
        if (!conflict) continue;
        item->setText(0, toQt(getName(conflict->node)));
        item->setData(0, Qt::UserRole, toQt(conflict->node));
        for (int column = 2; const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
            item->setText(column, toQt(conflict->describe(side, getName)).left(2000));
            item->setToolTip(column, escapeForTooltip(item->text(column)));
            ++column;
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    emit countChanged(conflicts.size());
}

void ConflictsPanel::resolveSelected(MergeSide side)
{
    std::vector<std::size_t> indices;
    for (const QModelIndex& row : m_list->selectionModel()->selectedRows())
        indices.push_back(static_cast<std::size_t>(row.row()));
    if (!indices.empty()) m_session.report(resolveConflicts(*m_session.document(), indices, side));
}

} // namespace diorama
