#pragma once

#include "editor/document/Edits.h"

#include <QObject>

namespace diorama {

class Document;
class Transaction;

/// What documents need from the workspace that owns them: applying edits, publishing changes, and the one open
/// transaction.
class EditCoordinator : public QObject {
    Q_OBJECT

public:
    struct Options {
        bool retainsSourceText = false;     ///< recovery and merging with changes on disk need each file's text
        bool prebuildsBvh = true;           ///< false for a run that casts no rays
        bool generatesInBackground = false; ///< needs an event loop
    };
    /// Whether edits that break a component's invariant are rejected. Restoring an earlier state never is.
    enum class Invariants : bool { Ignored, Checked };

    [[nodiscard]] Options& options() { return m_options; }

    /// Applies all of `edits` or none, patches the instances of `document`, and returns the inverse edits.
    [[nodiscard]] virtual Result<Edits> applyEdits(Document& document, Edits& edits, Invariants invariants) = 0;
    /// Sends each document's change set.
    virtual void publish() = 0;

    /// For Transaction, of which at most one is open.
    void setTransaction(Transaction* transaction) { m_transaction = transaction; }
    void cancelTransaction();
    [[nodiscard]] bool isEditing() const { return m_transaction != nullptr; }

signals:
    /// Some scene has changed, or was opened or saved.
    void published();
    /// A transaction is about to begin.
    void aboutToEdit();
    /// An undo step was pushed, undone or redone, and `inverse` would revert it.
    void undoStepApplied(const diorama::Document& document, const diorama::Edits* inverse);

private:
    Options m_options;
    Transaction* m_transaction = nullptr;
};

} // namespace diorama
