#include "editor/panels/problems/ProblemsPanel.h"

#include "editor/core/Labels.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Theme.h"
#include "editor/workspace/DocumentValidation.h"

#include <QApplication>
#include <QPushButton>

namespace diorama {

ProblemsPanel::ProblemsPanel(Session& session) : m_session{session}
{
    setAccessibleName(tr("Problems"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(250);
    connect(&m_debounceTimer, &QTimer::timeout, this, &ProblemsPanel::rebuildList);
    connect(&session, &Session::documentSwitched, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&session, &Session::changed, this, [this](const SceneChangeSet& changes) {
        if (changes.structure || changes.assets || changes.values) m_debounceTimer.start();
    });
    const auto selectNode = [this](const QListWidgetItem* item) {
        if (!m_session.document() || item->data(Qt::UserRole).isNull()) return;
        m_session.document()->select(Selection{{item->data(Qt::UserRole).toString().toStdString()}});
        emit framingRequested();
    };
    connect(this, &QListWidget::itemClicked, this, selectNode);
    connect(this, &QListWidget::itemActivated, this, selectNode);
}

void ProblemsPanel::rebuildList()
{
    if (QApplication::mouseButtons() != Qt::NoButton) return m_debounceTimer.start(); // deferred during a drag
    constexpr std::size_t maxListedCount = 1000;
    const std::vector<Diagnostic> problems =
        m_session.document() ? validateDocument(*m_session.document()) : std::vector<Diagnostic>{};
    clear();
    for (const Diagnostic& problem : problems | std::views::take(maxListedCount)) {
        const Node* node = m_session.document()->scene().find(problem.node);
        const QString text = tr("%1: %2").arg(toQt(node ? getDisplayName(*node) : problem.node), toQt(problem.message));
        auto* item = new QListWidgetItem{
            icon("warning",
                 getColor(problem.severity == Severity::Error ? ThemeColorRole::Problem : ThemeColorRole::Warning)),
            text, this};
        item->setToolTip(escapeForTooltip(toQt(problem.describeWithRemedy())));
        item->setData(Qt::UserRole, toQt(problem.node));
        const auto addButton = [&](const char* name, const QString& label, const auto& handler) {
            auto* button = new QPushButton{label};
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, handler, Qt::QueuedConnection);
            auto* line = new QHBoxLayout{new QWidget};
            line->setContentsMargins(0, 0, 4, 0);
            line->addWidget(button, 0, Qt::AlignRight);
            setItemWidget(item, line->parentWidget());
        };
        if (const Path file = problem.asset.file();
            !file.empty() && !problem.asset.isBuiltin() && !FileStamp::readFromFile(file).exists())
            addButton("relink", tr("Relink…"), [this, file] { emit relinkRequested(file); });
    }
    if (problems.size() > maxListedCount)
        addItem(tr("And %L1 more, which diorama check lists").arg(problems.size() - maxListedCount));
    if (problems.empty()) new QListWidgetItem{icon("check", getColor(ThemeColorRole::Added)), tr("No problems"), this};
    emit countChanged(problems.size());
}

} // namespace diorama
