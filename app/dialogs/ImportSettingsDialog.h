#pragma once

#include "serialization/import/ImportSettings.h"

#include <QDialog>

class QFormLayout;

namespace diorama {

class Session;

/// Edits the import settings of a model. Deletes itself.
class ImportSettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog, or reports why the settings cannot be read.
    static void openForModel(Session& session, const Path& model, QWidget* parent);

private:
    ImportSettingsDialog(Session& session, const Path& model, ImportSettings settings, QWidget* parent);
    /// `store` receives each accepted value.
    void addRow(const QString& label, const StructField& field, const Value& value,
                const std::function<void(const Value&)>& store);

    Session& m_session;
    ImportSettings m_settings;
    QFormLayout* m_form;
};

} // namespace diorama
