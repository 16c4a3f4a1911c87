#include "editor/panels/merge/ComparePanel.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/MergeService.h"
#include "serialization/merge/Diff.h"
#include <QListWidget>
#include <QPushButton>

namespace diorama {

ComparePanel::ComparePanel(Session& session)
    : m_session{session}, m_heading{createElidedLabel()}, m_list{new QListWidget}
{
    m_list->setAccessibleName(tr("Differences"));
    m_list->setUniformItemSizes(true);
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (m_level) m_level->select(Selection{{item->data(Qt::UserRole).toString().toStdString()}});
    });
    connect(m_list, &QListWidget::itemActivated, this, &ComparePanel::framingRequested);
    auto* stopButton = new QPushButton{tr("Stop Comparing")};
    connect(stopButton, &QPushButton::clicked, this, &ComparePanel::stop);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 6, 0);
    bar->addWidget(m_heading, 1);
    bar->addWidget(stopButton);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_list);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(300);
    connect(&m_debounceTimer, &QTimer::timeout, this, &ComparePanel::rebuildList);
    connect(&session, &Session::changed, this, [this] {
        if (m_level) m_debounceTimer.start();
    });
    connect(&session, &Session::documentSwitched, this, [this] {
        if (m_level && m_level == m_session.rootDocument())
            m_debounceTimer.start();
        else
            stop();
    });
}

Result<> ComparePanel::compareWith(const Path& file)
{
    return catchError([&] {
        // A copy of the scene, such as one from git, has paths relative to the original's directory.
        Document& level = *m_session.rootDocument();
        const std::string text = readFile(file).value();
        if (NodeTable::parse(text, file, getUnshadowedBuiltins({level.sharedTypes()}))->rows.empty())
            throw Error{TranslatableString::tr("the text ends early; it is empty or cut off")}.at(getDisplayPath(file));
        m_other = parseDocumentVersion(level, text, level.path().empty() ? file : level.path()).value();
        m_otherName = toQt(file.filename());
        m_level = &level;
        rebuildList();
        emit comparingChanged(true);
    });
}

void ComparePanel::stop()
{
    if (m_other.rows.empty()) return;
    m_other = {};
    m_debounceTimer.stop();
    m_list->clear();
    m_heading->clear();
    for (const auto set : {&ViewState::added, &ViewState::changed})
        if (m_level) setTintedNodes(set, {});
    m_level = nullptr;
    emit comparingChanged(false);
}

void ComparePanel::setTintedNodes(IdSet ViewState::* set, IdSet ids)
{
    NodeIds stale;
    for (const NodeId& id : m_level->viewState().*set)
        if (ids.erase(id) == 0) stale.push_back(id);
    if (!stale.empty()) m_level->setViewFlag(set, stale, false);
    if (!ids.empty()) m_level->setViewFlag(set, {ids.begin(), ids.end()}, true);
}

void ComparePanel::rebuildList()
{
    if (!m_level) return;
    if (m_session.workspace().isEditing()) return m_debounceTimer.start();
    using enum Difference::Kind;
    constexpr int maxListedCount = 2000;
    const std::vector<Difference> differences =
        diff(m_other, NodeTable::createFromScene(m_level->scene(), m_level->path().parent_path()),
             *getUnshadowedBuiltins({m_level->sharedTypes()}));
    m_heading->setText(tr("Differences from %1: %2").arg(m_otherName, QString::number(differences.size())));
    m_list->clear();
    IdSet added;
    IdSet changed;
    for (const Difference& difference : differences) {
        if (difference.kind == Added)
            added.insert(difference.node);
        else if (difference.kind != Removed)
            changed.insert(difference.node);
        if (m_list->count() == maxListedCount) continue;
        constexpr std::array<std::pair<const char*, ThemeColorRole>, 4> styles{{{"plus", ThemeColorRole::Added},
                                                                                {"minus", ThemeColorRole::Problem},
                                                                                {"move", ThemeColorRole::Warning},
                                                                                {"dot", ThemeColorRole::Warning}}};
        const auto [iconName, role] = styles[static_cast<std::size_t>(difference.kind)];
        const QString text = tr("%1: %2").arg(toQt(difference.name.empty() ? difference.node : difference.name),
                                              toQt(difference.formatSummary()).left(400));
        (new QListWidgetItem{icon(iconName, getColor(role)), text, m_list})
            ->setData(Qt::UserRole, toQt(difference.node));
    }
    setTintedNodes(&ViewState::added, std::move(added));
    setTintedNodes(&ViewState::changed, std::move(changed));
}

} // namespace diorama
