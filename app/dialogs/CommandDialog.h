#pragma once

#include "editor/commands/CommandDescriptor.h"
#include "editor/document/Transaction.h"
#include "editor/panels/inspector/ValueEditor.h"

#include <QDialog>
#include <QFormLayout>

namespace diorama {

/// Asks for the labelled arguments of a command, and previews its edits in the viewport. Deletes itself.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    /// `command` has `createEdits`. `values` are valid for it, apart from labelled arguments that may be missing.
    CommandDialog(Session& session, const CommandDescriptor& command, ValueMap values, QWidget* parent);

private:
    void addRow(const CommandArgument& argument);
    void previewEdits();

    Session& m_session;
    const CommandDescriptor& m_command;
    ValueMap m_values;
    Transaction m_transaction;
    QFormLayout* m_form;
    std::vector<std::pair<const CommandArgument*, ValueEditor*>> m_rows;
};

} // namespace diorama
