#include "app/dialogs/ProjectDialog.h"

#include "app/dialogs/TypesPage.h"
#include "editor/core/Strings.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/FileDialogs.h"
#include "editor/widgets/Theme.h"
#include "serialization/io/FileTransaction.h"
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QToolButton>

namespace diorama {

ProjectDialog::ProjectDialog(const Project& project, Page page, QWidget* parent)
    : QDialog{parent}, m_file{project.file}, m_stamp{FileStamp::readFromFile(m_file)},
      m_draft{ProjectDraft::createFromProject(project)}, m_presets{new QTableWidget{0, 4}},
      m_exportFirst{new QComboBox}, m_error{createPlainLabel()}
{
    setWindowTitle(tr("Project %1").arg(toQt(m_file.parent_path().filename())));
    resize(1000, 560);
    auto* pages = new QTabWidget;
    pages->setAccessibleName(tr("Project settings"));
    pages->addTab(new TypesPage{m_draft.types}, tr("&Components"));
    pages->addTab(createExportsPage(), tr("&Export and Run"));
    pages->setCurrentIndex(static_cast<int>(page));

    m_error->setObjectName("error");
    m_error->setWordWrap(true);
    m_error->setStyleSheet("color:" + getColor(ThemeColorRole::Problem).name());
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Save | QDialogButtonBox::Cancel};
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_error, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(pages);
    layout->addLayout(footer);
    for (QPushButton* button : pages->findChildren<QPushButton*>())
        button->setAutoDefault(false);

    if (const Result<std::string> text = m_draft.text(m_file)) m_initialText = text.value();
    // Leaving a cell commits it: setText clears its undo history.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* previous, const QWidget* current) {
        if (auto* editor = qobject_cast<QLineEdit*>(previous); editor && editor->isModified() && isAncestorOf(current))
            editor->setText(editor->text());
    });
}

void ProjectDialog::keyPressEvent(QKeyEvent* event)
{
    // In a cell, Esc cancels the edit of that cell only.
    auto* editor = qobject_cast<QLineEdit*>(focusWidget());
    if (!editor || !event->matches(QKeySequence::Cancel)) return QDialog::keyPressEvent(event);
    while (editor->isUndoAvailable())
        editor->undo();
    setFocus();
}

void ProjectDialog::reject()
{
    const Result<std::string> text = m_draft.text(m_file);
    if ((text && text.value() == m_initialText) ||
        ask(this, tr("Discard your changes to the project?"), {tr("Discard")}) == 0)
        QDialog::reject();
}

QWidget* ProjectDialog::createExportsPage()
{
    m_presets->setAccessibleName(tr("Export presets"));
    m_presets->setHorizontalHeaderLabels(
        {tr("Preset"), tr("File in the project; {name} and {path} are the scene's"), tr("Selection only"), {}});
    m_presets->verticalHeader()->hide();
    m_presets->setTabKeyNavigation(false);
    m_presets->setEditTriggers(QTableWidget::AllEditTriggers);
    m_presets->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_presets->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(m_presets, &QTableWidget::cellChanged, this, [this](int row) {
        PresetDraft& preset = m_draft.presets[static_cast<std::size_t>(row)];
        if (m_draft.commandExport == preset.name) m_draft.commandExport = m_presets->item(row, 0)->text();
        preset = {m_presets->item(row, 0)->text(), m_presets->item(row, 1)->text(),
                  m_presets->item(row, 2)->checkState() == Qt::Checked, preset.source};
        showPresetNames();
    });
    auto* add = new QPushButton{icon("plus"), tr("Add a &Preset")};
    connect(add, &QPushButton::clicked, this, [this] {
        m_draft.presets.push_back({tr("Preset %1").arg(m_draft.presets.size() + 1), "export/{path}.glb"});
        showPresets();
    });

    auto* command = new QPlainTextEdit{m_draft.command.join('\n')};
    command->setObjectName("command");
    command->setTabChangesFocus(true);
    command->setPlaceholderText(
        tr("The program, then each argument, one to a line. No shell reads them.\n{export} stands for the exported "
           "file, {scene} for the scene and {project} for its directory."));
    connect(command, &QPlainTextEdit::textChanged, this,
            [this, command] { m_draft.command = command->toPlainText().split('\n', Qt::SkipEmptyParts); });
    connect(m_exportFirst, &QComboBox::activated, this,
            [this] { m_draft.commandExport = m_exportFirst->currentData().toString(); });

    auto* form = new QFormLayout{new QWidget};
    form->addRow(m_presets);
    form->addRow(add);
    add->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form->addRow(tr("The &game's command"), command);
    form->addRow(tr("Export &first"), m_exportFirst);
    auto* directories = new QPlainTextEdit{m_draft.assetDirectories.join('\n')};
    directories->setObjectName("assetDirectories");
    directories->setTabChangesFocus(true);
    directories->setMaximumHeight(4 * fontMetrics().lineSpacing());
    directories->setPlaceholderText(tr("Directories outside the project that exports may read, one to a line"));
    connect(directories, &QPlainTextEdit::textChanged, this, [this, directories] {
        m_draft.assetDirectories = directories->toPlainText().split('\n', Qt::SkipEmptyParts);
    });
    form->addRow(tr("&Asset directories"), directories);
    showPresets();
    return form->parentWidget();
}

void ProjectDialog::showPresets()
{
    const QSignalBlocker signalBlocker{m_presets};
    m_presets->setRowCount(static_cast<int>(m_draft.presets.size()));
    for (int row = 0; const PresetDraft& preset : m_draft.presets) {
        m_presets->setItem(row, 0, new QTableWidgetItem{preset.name});
        m_presets->setItem(row, 1, new QTableWidgetItem{preset.file});
        m_presets->setItem(row, 2, new QTableWidgetItem);
        m_presets->item(row, 2)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        m_presets->item(row, 2)->setCheckState(preset.selection ? Qt::Checked : Qt::Unchecked);
        m_presets->setCellWidget(row, 3, createIconButton("minus", tr("Remove this preset"), [this, row] {
                                     m_draft.presets.erase(m_draft.presets.begin() + row);
                                     showPresets();
                                 }));
        ++row;
    }
    showPresetNames();
}

void ProjectDialog::showPresetNames()
{
    m_exportFirst->clear();
    m_exportFirst->addItem(tr("Nothing"), QString{});
    for (const PresetDraft& preset : m_draft.presets)
        m_exportFirst->addItem(preset.name, preset.name);
    m_exportFirst->setCurrentIndex(std::max(m_exportFirst->findData(m_draft.commandExport), 0));
    m_draft.commandExport = m_exportFirst->currentData().toString();
}

void ProjectDialog::accept()
{
    m_presets->setCurrentIndex({}); // commits the open cell editor
    const Result<> saved = catchError([&] { writeFile(m_file, m_draft.text(m_file).value(), m_stamp).value(); });
    if (saved)
        QDialog::accept();
    else
        m_error->setText(toQt(saved.error()));
}

} // namespace diorama
