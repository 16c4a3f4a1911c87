#pragma once

#include "editor/document/Document.h"

#include <QPointer>

namespace diorama {

/// Edits, and the document that they are for.
struct DocumentEdits {
    QPointer<Document> document;
    Edits edits;
};

/// Collects edits to one or more documents into one undo step in the history of `owner`. Nothing is on the undo stack
/// before `commit`, and ending it any other way rolls the edits back. A workspace has at most one open transaction: a
/// new transaction, an undo or a save cancels it.
class Transaction {
public:
    explicit Transaction(Document& owner);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { cancel(); }

    [[nodiscard]] bool isOpen() const { return m_open; }

    /// Applies `edits` immediately; views are notified at `preview` or `commit`.
    Result<> apply(Document& document, Edits edits);
    /// For a drag: `preview` rolls back the applied edits, then applies and publishes the batch that `createEdits`
    /// returns for the initial scene.
    using EditFactory = std::function<Result<EditBatch>(const Scene&)>;
    Result<> preview(const EditFactory& createEdits) { return preview(m_owner, createEdits); }
    Result<> preview(Document& document, const EditFactory& createEdits);

    /// Sets a checkpoint that later previews roll back to, as when a drag first creates copies and then moves them.
    void setCheckpoint() { m_checkpointSize = m_inverse.size(); }

    /// Pushes the step, unless nothing changed. `created` becomes the selection unless it is empty.
    void commit(const std::string& label, const NodeIds& created = {});
    /// Commits the last previewed batch with its label.
    void commit() { commit(m_previewBatch.label, m_previewBatch.created); }
    void cancel();

    /// Applies `editsByDocument` atomically, and replaces it with its inverse.
    static Result<> replay(EditCoordinator& coordinator, std::vector<DocumentEdits>& editsByDocument);

private:
    void rollBackEdits();
    void close();

    Document& m_owner;
    Selection m_selectionBefore;
    std::vector<DocumentEdits> m_inverse; ///< in the order in which they are to be applied
    std::size_t m_checkpointSize = 0;     ///< trailing entries of m_inverse that a preview keeps
    EditBatch m_previewBatch;
    bool m_open = true;
};

} // namespace diorama
