#include "editor/document/EditCommand.h"

#include "editor/core/Strings.h"
#include "editor/document/EditCoordinator.h"

namespace diorama {

EditCommand::EditCommand(Document& editedDocument, const QString& text, std::vector<DocumentEdits> inverse,
                         Selection selectionBefore)
    : QUndoCommand{QString{text}.replace('\n', ' ')}, m_historyOwner{editedDocument.historyOwner()},
      m_editedDocument{&editedDocument}, m_edits{std::move(inverse)}, m_selectionBefore{std::move(selectionBefore)},
      m_selectionAfter{editedDocument.selection()}
{
    static std::uint64_t commandCount = 0;
    m_serial = ++commandCount;
    markOtherDocuments();
}

void EditCommand::redo()
{
    if (std::exchange(m_pushed, true)) applyStoredEdits(m_selectionAfter);
}

void EditCommand::applyStoredEdits(const Selection& selection)
{
    EditCoordinator& coordinator = m_historyOwner.coordinator();
    coordinator.cancelTransaction();
    const Result<> replayed = Transaction::replay(coordinator, m_edits);
    coordinator.publish();
    if (replayed) {
        for (const DocumentEdits& documentEdits : m_edits)
            emit coordinator.undoStepApplied(*documentEdits.document, &documentEdits.edits);
        markOtherDocuments();
        if (m_editedDocument) m_editedDocument->select(selection);
        return;
    }
    // Replay fails only after a change from another document's history or from disk. The scene is unchanged, and no
    // longer matches any state in this history.
    setObsolete(true);
    m_historyOwner.toggleForeignStep(m_historyOwner, m_serial);
    emit m_historyOwner.undoStepFailed(Document::tr("“%1” no longer applies and was dropped from the history: %2")
                                           .arg(text(), toQt(replayed.error())));
}

void EditCommand::markOtherDocuments()
{
    std::set<Document*> otherDocuments;
    for (const DocumentEdits& documentEdits : m_edits)
        if (documentEdits.document != &m_historyOwner) otherDocuments.insert(documentEdits.document);
    for (Document* other : otherDocuments)
        other->toggleForeignStep(m_historyOwner, m_serial);
}

void EditCommand::rewriteEdits(const Document& document, SceneRewriter& rewriter)
{
    for (DocumentEdits& documentEdits : m_edits)
        if (documentEdits.document == &document) rewriter.rewriteEdits(documentEdits.edits);
}

} // namespace diorama
