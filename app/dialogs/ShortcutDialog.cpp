#include "app/dialogs/ShortcutDialog.h"

#include "editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

ShortcutDialog::ShortcutDialog(Actions& actions, QWidget* parent) : QDialog{parent}
{
    setWindowTitle(tr("Shortcuts"));
    resize(780, 520);
    QLineEdit* search = createSearchField(tr("Find a command or a key"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(windowTitle());
    list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QAction* action : actions.all())
        new QTreeWidgetItem{list, {action->iconText(), Actions::getLocation(*action)}};
    auto* keys = new QKeySequenceEdit;
    keys->setAccessibleName(tr("New keys"));
    QLabel* note = createPlainLabel();
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close};

    const auto updateRows = [=, &actions] {
        for (int row = 0; const QAction* action : actions.all()) {
            QTreeWidgetItem& item = *list->topLevelItem(row++);
            item.setText(2, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
            item.setHidden(!(item.text(0) + '\n' + item.text(1) + '\n' + item.text(2))
                                .contains(search->text(), Qt::CaseInsensitive));
        }
    };
    const auto assignShortcut = [=, &actions](const QKeySequence& shortcut) {
        QAction* action = actions.all().value(list->currentIndex().row());
        if (!action) return;
        note->clear();
        for (const QAction* other : actions.all())
            if (other != action && !shortcut.isEmpty() && other->shortcuts().contains(shortcut))
                note->setText(tr("Taken from “%1”").arg(other->iconText()));
        actions.setShortcut(*action, shortcut);
        keys->clear();
        list->setFocus();
        updateRows();
    };
    connect(search, &QLineEdit::textChanged, this, updateRows);
    connect(list, &QTreeWidget::itemClicked, keys, qOverload<>(&QWidget::setFocus));
    connect(list, &QTreeWidget::itemActivated, keys, qOverload<>(&QWidget::setFocus));
    connect(
        keys, &QKeySequenceEdit::keySequenceChanged, this,
        [assignShortcut](const QKeySequence& typed) {
            if (!typed.isEmpty()) assignShortcut(QKeySequence{typed[0]});
        },
        Qt::QueuedConnection);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [updateRows, &actions] {
        actions.resetShortcuts();
        updateRows();
    });
    for (QPushButton* button : buttons->findChildren<QPushButton*>())
        button->setAutoDefault(false);
    updateRows();

    auto* line = new QHBoxLayout;
    line->addWidget(createPlainLabel(tr("Choose a command, then press its new keys:")));
    line->addWidget(keys, 1);
    line->addWidget(createIconButton("delete", tr("No shortcut"), [assignShortcut] { assignShortcut({}); }));
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addLayout(line);
    layout->addWidget(note);
    layout->addWidget(buttons);
}

} // namespace diorama
