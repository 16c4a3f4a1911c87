#include "editor/document/Transaction.h"

#include "editor/core/Strings.h"
#include "editor/document/EditApplier.h"
#include "editor/document/EditCommand.h"
#include "editor/document/EditCoordinator.h"
#include "model/scene/ModelRegistry.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

/// A built-in component that a project's type shadows would be read as that type once the file is opened again.
Result<> checkShadowedTypes(const ComponentTypes& types, const Edits& edits)
{
    if (std::ranges::count_if(types.all(), &ComponentType::builtin) == std::ssize(getModelRegistry().componentTypes))
        return {};
    const ComponentType* shadowed = nullptr;
    const auto checkComponent = [&](const Component* component) {
        if (component && component->type().builtin && types.find(component->type().name.str()) != &component->type())
            shadowed = &component->type();
    };
    const auto checkNode = [&](const Node& node) {
        if (node.isInherited() || node.link()) return;
        for (const Component& component : node.components())
            checkComponent(&component);
    };
    for (const Edit& edit : edits) {
        if (const auto* add = std::get_if<AddEdit>(&edit)) {
            for (const AddEdit::Item& item : add->items)
                walk(*item.subtree, checkNode);
        } else if (const auto* components = std::get_if<SetComponentEdit>(&edit)) {
            for (const SetComponentEdit::Item& item : components->items)
                checkComponent(item.component.get());
        } else if (const auto* overrides = std::get_if<SetOverridesEdit>(&edit)) {
            for (const SetOverridesEdit::Item& item : overrides->items)
                std::ranges::for_each(item.overrides.addedComponents, checkComponent,
                                      [](const auto& added) { return added.get(); });
        }
    }
    if (!shadowed) return {};
    return Error{
        TranslatableString::tr("the project's type \"%1\" shadows the built-in one").arg(shadowed->name.str())};
}

} // namespace

Transaction::Transaction(Document& owner) : m_owner{owner}
{
    owner.coordinator().cancelTransaction();
    emit owner.coordinator().aboutToEdit();
    owner.coordinator().setTransaction(this);
    m_selectionBefore = owner.selection();
}

Result<> Transaction::replay(EditCoordinator& coordinator, std::vector<DocumentEdits>& editsByDocument)
{
    const auto applyAndInvert = [&](DocumentEdits& documentEdits) -> Result<> {
        if (!documentEdits.document)
            return Error{TranslatableString::tr("a prefab that this step changed has been closed")};
        Result<Edits> inverse =
            coordinator.applyEdits(*documentEdits.document, documentEdits.edits, EditCoordinator::Invariants::Ignored);
        if (!inverse) return inverse.error();
        documentEdits.edits = std::move(inverse).value();
        return {};
    };
    for (std::size_t appliedCount = 0; appliedCount < editsByDocument.size(); ++appliedCount) {
        if (const Result<> applied = applyAndInvert(editsByDocument[appliedCount]); !applied) {
            while (appliedCount-- > 0)
                applyAndInvert(editsByDocument[appliedCount]).value();
            return applied;
        }
    }
    std::ranges::reverse(editsByDocument);
    return {};
}

Result<> Transaction::apply(Document& document, Edits edits)
{
    if (!m_open) return Error{TranslatableString::tr("the change was cancelled")};
    if (document.isReadOnly())
        return Error{TranslatableString::tr("a linked model is read-only")}.at(getDisplayPath(document.path()));
    if (const Result<> checked = checkShadowedTypes(document.types(), edits); !checked) return checked;
    Result<Edits> inverse = m_owner.coordinator().applyEdits(document, edits, EditCoordinator::Invariants::Checked);
    discardEdits(std::move(edits), document.pendingChanges());
    if (!inverse) return inverse.error();
    if (!inverse->empty()) m_inverse.insert(m_inverse.begin(), {&document, std::move(inverse).value()});
    return {};
}

Result<> Transaction::preview(Document& document, const EditFactory& createEdits)
{
    if (!m_open) return Error{TranslatableString::tr("the change was cancelled")};
    rollBackEdits();
    const Result<> applied = catchError([&] {
        m_previewBatch = createEdits(document.scene()).value();
        apply(document, std::move(m_previewBatch.edits)).value();
    });
    m_owner.coordinator().publish();
    return applied;
}

void Transaction::rollBackEdits()
{
    // Nothing else has modified these scenes since, so the inverse applies.
    const auto firstCheckpointed = m_inverse.end() - static_cast<std::ptrdiff_t>(m_checkpointSize);
    std::vector<DocumentEdits> editsByDocument{std::make_move_iterator(m_inverse.begin()),
                                               std::make_move_iterator(firstCheckpointed)};
    m_inverse.erase(m_inverse.begin(), firstCheckpointed);
    replay(m_owner.coordinator(), editsByDocument).value();
    for (DocumentEdits& documentEdits : editsByDocument)
        discardEdits(std::move(documentEdits.edits), documentEdits.document->pendingChanges());
}

void Transaction::close()
{
    m_open = false;
    m_owner.coordinator().setTransaction(nullptr);
    m_owner.coordinator().publish();
}

void Transaction::commit(const std::string& label, const NodeIds& created)
{
    if (!m_open) return;
    close();
    if (m_inverse.empty()) return;
    for (const DocumentEdits& documentEdits : m_inverse)
        emit m_owner.coordinator().undoStepApplied(*documentEdits.document, &documentEdits.edits);
    if (!created.empty()) m_owner.select(Selection{created});
    m_owner.undoStack().push(new EditCommand{m_owner, toQt(label), std::move(m_inverse), m_selectionBefore});
}

void Transaction::cancel()
{
    if (!m_open) return;
    m_checkpointSize = 0;
    rollBackEdits();
    close();
    m_owner.select(m_selectionBefore);
}

} // namespace diorama
