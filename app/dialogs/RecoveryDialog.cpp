#include "app/dialogs/RecoveryDialog.h"

#include "app/window/MainWindow.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/ProgressDialogScope.h"
#include "editor/workspace/MergeService.h"
#include <QDateTime>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

bool RecoveryDialog::offerRecovery(MainWindow& window)
{
    if (auto* existing = window.findChild<RecoveryDialog*>()) {
        existing->raise();
        return true;
    }
    std::vector<RecoveryEntry> entries = RecoveryEntry::find();
    if (entries.empty()) return false;
    (new RecoveryDialog{window, std::move(entries)})->show();
    return true;
}

RecoveryDialog::RecoveryDialog(MainWindow& window, std::vector<RecoveryEntry> entries)
    : QDialog{&window}, m_window{window}, m_entries{std::move(entries)}, m_list{new QTreeWidget}
{
    setWindowTitle(tr("Unsaved Work"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 280);
    // Materials go last, since they need a scene to be saved with.
    std::ranges::stable_partition(m_entries,
                                  [](const RecoveryEntry& entry) { return !isMaterialFile(entry.file.string()); });
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("File"), tr("Last change"), tr("Directory")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const RecoveryEntry& entry : m_entries) {
        const QString name = entry.file.empty() ? tr("Untitled") : toQt(entry.file.filename());
        const QDateTime time = QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(entry.time));
        (new QTreeWidgetItem{m_list,
                             {entry.fileChanged ? tr("%1 (has changed since; the two are merged)").arg(name) : name,
                              QLocale{}.toString(time, QLocale::ShortFormat), toQt(entry.file.parent_path())}})
            ->setCheckState(0, Qt::Checked);
    }

    auto* buttons = new QDialogButtonBox;
    QPushButton* recoverButton = buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole);
    QPushButton* discardButton = buttons->addButton(tr("&Discard…"), QDialogButtonBox::DestructiveRole);
    recoverButton->setObjectName("recover");
    recoverButton->setDefault(true);
    discardButton->setObjectName("discard");
    connect(buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::reject);
    connect(recoverButton, &QPushButton::clicked, this,
            [this] { processCheckedEntries([this](const RecoveryEntry& entry) { return recover(entry); }); });
    connect(discardButton, &QPushButton::clicked, this, [this] {
        if (ask(this, tr("Permanently discard the checked entries?"), {tr("Discard")}) == 0)
            processCheckedEntries([](const RecoveryEntry&) { return true; });
    });

    QLabel* text =
        createPlainLabel(tr("Diorama ended before these changes were saved. Recovering opens them; your files "
                            "stay as they are until you save."));
    text->setWordWrap(true);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(text);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

bool RecoveryDialog::recover(const RecoveryEntry& entry)
{
    Session& session = m_window.session();
    const Result<Document*> document = recoverDocument(session.workspace(), entry, session.rootDocument());
    if (!document) {
        showError(this, tr("This could not be recovered. It is kept."), toQt(document.error()));
        return false;
    }
    m_window.tabs().show(*document.value());
    return m_window.journal().flushAndWait(); // the old journal is deleted only after the new one is written
}

void RecoveryDialog::processCheckedEntries(const std::function<bool(const RecoveryEntry&)>& shouldDiscard)
{
    for (int row = 0; row < m_list->topLevelItemCount();) {
        const auto entry = m_entries.begin() + row;
        if (m_list->topLevelItem(row)->checkState(0) != Qt::Checked || !shouldDiscard(*entry)) {
            ++row;
            continue;
        }
        entry->discard();
        m_entries.erase(entry);
        delete m_list->topLevelItem(row);
    }
    if (m_entries.empty()) accept();
}

} // namespace diorama
