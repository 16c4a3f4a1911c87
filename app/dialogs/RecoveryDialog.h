#pragma once

#include "editor/workspace/Recovery.h"
#include <QDialog>

class QTreeWidget;

namespace diorama {

class MainWindow;

/// Offers to recover unsaved changes after an abnormal exit. Closing it keeps the entries. Deletes itself.
class RecoveryDialog : public QDialog {
    Q_OBJECT
public:
    /// Returns false, without showing the dialog, if there are no recovery entries.
    static bool offerRecovery(MainWindow& window);

private:
    RecoveryDialog(MainWindow& window, std::vector<RecoveryEntry> entries);

    /// Discards each checked entry for which `shouldDiscard` returns true.
    void processCheckedEntries(const std::function<bool(const RecoveryEntry&)>& shouldDiscard);
    bool recover(const RecoveryEntry& entry);

    MainWindow& m_window;
    std::vector<RecoveryEntry> m_entries;
    QTreeWidget* m_list;
};

} // namespace diorama
