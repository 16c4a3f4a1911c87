#pragma once

#include "editor/document/SceneRewriter.h"
#include "editor/document/Transaction.h"

#include <QUndoCommand>

namespace diorama {

/// The only undo command type. It stores the edits for the next undo or redo; applying them replaces them with their
/// inverse.
class EditCommand final : public QUndoCommand {
public:
    /// For a change that has just been applied to `editedDocument`, and that `inverse` reverts.
    EditCommand(Document& editedDocument, const QString& text, std::vector<DocumentEdits> inverse,
                Selection selectionBefore);

    void undo() override { applyStoredEdits(m_selectionBefore); }
    void redo() override;
    /// Applies `rewriter` to its edits for `document`.
    void rewriteEdits(const Document& document, SceneRewriter& rewriter);

private:
    void applyStoredEdits(const Selection& selection);
    void markOtherDocuments();

    Document& m_historyOwner;            ///< owns the undo stack
    QPointer<Document> m_editedDocument; ///< owns the selection
    std::vector<DocumentEdits> m_edits;
    Selection m_selectionBefore;
    Selection m_selectionAfter;
    std::uint64_t m_serial;
    bool m_pushed = false;
};

} // namespace diorama
