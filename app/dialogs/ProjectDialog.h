#pragma once

#include "app/dialogs/ProjectDraft.h"
#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;
class QTabWidget;

namespace diorama {

/// Edits a project's component types, its export presets and its game's command, and writes its file.
class ProjectDialog : public QDialog {
    Q_OBJECT
public:
    enum class Page : std::uint8_t { Types, Exports };

    ProjectDialog(const Project& project, Page page, QWidget* parent);

    void accept() override;
    /// Asks first if anything has been changed.
    void reject() override;

private:
    void keyPressEvent(QKeyEvent* event) override;
    QWidget* createExportsPage();
    void showPresets();
    void showPresetNames();

    Path m_file;
    FileStamp m_stamp;
    ProjectDraft m_draft;
    std::string m_initialText; ///< of m_draft

    QTableWidget* m_presets;
    QComboBox* m_exportFirst;
    QLabel* m_error;
};

} // namespace diorama
