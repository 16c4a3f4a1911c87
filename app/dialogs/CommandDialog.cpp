#include "app/dialogs/CommandDialog.h"

#include "editor/core/Strings.h"

#include <QDialogButtonBox>

namespace diorama {

CommandDialog::CommandDialog(Session& session, const CommandDescriptor& command, ValueMap values, QWidget* parent)
    : QDialog{parent}, m_session{session}, m_command{command}, m_values{std::move(values)},
      m_transaction{*session.document()}, m_form{new QFormLayout{this}}
{
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(320);
    move(parent->mapToGlobal(QPoint{parent->width() - 340, 120}));

    for (const CommandArgument& argument : command.arguments) {
        const Value* initial = findKey(m_values, argument.key);
        if (initial) putKey(m_values, argument.key, argument.type.accept(*initial).value());
        if (argument.label.str().empty()) continue;
        if (!initial)
            putKey(m_values, argument.key,
                   argument.defaultValue.isNull() ? argument.type.createDefault() : argument.defaultValue);
        addRow(argument);
    }
    if (command.updateDialogValues) command.updateDialogValues(*session.document(), m_values, {});

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_transaction.commit(); });
    connect(this, &QDialog::rejected, this, [this] { m_transaction.cancel(); });
    previewEdits();
}

void CommandDialog::addRow(const CommandArgument& argument)
{
    const QString label = toQt(argument.label);
    ValueEditor* editor = ValueEditor::create({m_session, argument.type, 0.1, label});
    editor->setObjectName(toQt(argument.key));
    m_form->addRow(label, editor);
    m_rows.emplace_back(&argument, editor);
    // A drag updates the value that it started from, as it does in the inspector.
    connect(editor, &ValueEditor::edited, this,
            [this, &argument, start = std::optional<Value>{}](int axis, const Update& update, Phase phase) mutable {
                if (!start) start = *findKey(m_values, argument.key);
                Value value = *start;
                if (phase != Phase::Cancel) applyUpdate(value, axis, update);
                if (phase != Phase::Preview) start.reset();
                if (const Result<Value> accepted = argument.type.accept(value); m_session.report(accepted))
                    putKey(m_values, argument.key, accepted.value());
                if (m_command.updateDialogValues)
                    m_command.updateDialogValues(*m_session.document(), m_values, argument.key);
                previewEdits();
            });
}

void CommandDialog::previewEdits()
{
    const CommandArguments current{m_values};
    for (const auto& [argument, editor] : m_rows) {
        m_form->setRowVisible(editor, !argument->isRelevant || argument->isRelevant(current));
        editor->present(current[argument->key], 0, 0);
    }
    if (!m_transaction.isOpen()) return;
    CommandHost host;
    m_session.report(m_transaction.preview([&](const Scene&) {
        const CommandArguments arguments = validateArguments(m_command, m_values).value();
        return m_command.createEdits({*m_session.document(), host, arguments});
    }));
}

} // namespace diorama
