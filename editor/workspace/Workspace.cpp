#include "editor/workspace/Workspace.h"

#include "editor/document/EditCommand.h"
#include "editor/document/SceneRewriter.h"
#include "editor/document/Transaction.h"
#include "editor/workspace/DocumentLoader.h"
#include "editor/workspace/OutputGuard.h"
#include "editor/workspace/QtAssets.h"

namespace diorama {

Workspace::Workspace() : m_assets{std::make_shared<QtAssets>()} {}

Workspace::~Workspace() { cancelTransaction(); }

Document& Workspace::addDocument(std::unique_ptr<Scene> scene, const Path& realFile, const Project& project)
{
    auto document = std::make_unique<Document>(*this, *this, std::move(scene), realFile, project.types);
    document->setProject(project.file, project.types);
    return m_documents.add(std::move(document));
}

Document& Workspace::create(Node::Ptr root, const Path& projectFile)
{
    cancelTransaction();
    Document& document =
        addDocument(std::make_unique<Scene>(std::move(root), m_assets), {}, m_projects.loadOrEmpty(projectFile));
    m_documents.setOpen(document, true);
    m_prefabs.expandDocument(document);
    document.scene().updateTransformHierarchy();
    publish();
    return document;
}

Result<Document*> Workspace::createPrefab(Node::Ptr root, const Path& file)
{
    return catchError([&] {
        const Path real = getRealPath(file);
        if (!hasSuffix(real.string(), ".json") || !isSceneFileName(real))
            throw Error{TranslatableString::tr("a prefab's name should end in .prefab.json")}.at(getDisplayPath(real));
        Document* existing = m_documents.find(real);
        if (FileStamp::readFromFile(real).exists() ||
            (existing && (m_documents.isOpen(existing) || m_prefabs.isUsed(*existing))))
            throw Error{TranslatableString::tr("already exists")}.at(getDisplayPath(real));
        if (existing) destroyDocuments({&existing, 1});
        Document& document = addDocument(std::make_unique<Scene>(std::move(root), m_assets), real,
                                         m_projects.load(findProject(real)).value());
        document.undoStack().resetClean();
        m_prefabs.expandDocument(document);
        return &document;
    });
}

void Workspace::close(Document& document)
{
    cancelTransaction();
    m_documents.setOpen(document, false);
    // Instances revert to what is on disk, or become placeholders if nothing is. The same applies to the prefabs and
    // materials that only this document's history has changed.
    std::vector<Document*> discarded;
    for (Document* other : m_documents.list()) {
        const bool wasModified = other->isModified();
        std::set<std::uint64_t> steps = other->foreignSteps().takeHistory(&document);
        if (wasModified && (other == &document || (!m_documents.isOpen(other) && !other->isModified())))
            discarded.push_back(other);
        else if (!steps.empty())
            other->foreignSteps().addClosedSteps(std::move(steps));
    }
    document.localUndoStack().clear();
    for (Document* next : discarded)
        if (!m_prefabs.isUsed(*next) || !reloadDocument(*next)) destroyDocuments({&next, 1});
    destroyUnusedDocuments();
    m_prefabs.relinkSources();
    publish();
}

void Workspace::destroyDocuments(std::span<Document* const> documents)
{
    if (documents.empty()) return;
    for (const Document* document : documents) {
        if (document->material()) setUnsavedMaterial(document->path(), nullptr);
        m_prefabs.removeDocument(*document);
    }
    m_documents.remove(documents);
}

void Workspace::destroyUnusedDocuments()
{
    std::unordered_set<const Document*> required;
    for (const Document* document : m_documents.openDocuments()) {
        required.insert(document);
        required.insert_range(m_prefabs.listSources(*document));
    }
    // A redo may restore the instances of a modified prefab, and an undo needs the documents that its step changed.
    const auto isRetained = [&](Document* document) {
        const auto isOpen = [this](const Document* history) { return m_documents.isOpen(history); };
        return required.contains(document) ||
               (!required.empty() &&
                (document->isModified() ||
                 std::ranges::any_of(document->foreignSteps().byHistory() | std::views::keys, isOpen)));
    };
    std::vector<Document*> unused = m_documents.list();
    std::erase_if(unused, isRetained);
    destroyDocuments(unused);
}

bool Workspace::rewriteDocument(Document& document, SceneRewriter& rewriter)
{
    const auto rewriteHistory = [&](const Document* owner) {
        const QUndoStack& history = owner->localUndoStack();
        for (int step = 0; step < history.count(); ++step)
            static_cast<EditCommand*>(const_cast<QUndoCommand*>(history.command(step)))
                ->rewriteEdits(document, rewriter);
    };
    if (!m_documents.isOpen(&document)) rewriteHistory(&document);
    std::ranges::for_each(m_documents.openDocuments(), rewriteHistory);
    return rewriter.rewriteSubtree(document.editableScene().root());
}

void Workspace::publishRewrites()
{
    m_prefabs.rebuildAllInstances();
    for (Document* document : m_documents.list()) {
        document->scene().updateTransformHierarchy();
        if (document->material()) setUnsavedMaterial(document->path(), document->material());
    }
    for (Document* document : m_documents.list())
        emit document->replaced();
    publish();
}

void Workspace::setUnsavedMaterial(const Path& realFile, const MaterialComponent* material)
{
    m_assets->setUnsavedMaterial(realFile, material ? std::optional{material->material()} : std::nullopt);
    for (Document* document : m_documents.list())
        document->pendingChanges().assets = true;
}

void Workspace::publish()
{
    const std::vector<Document*> documents = m_documents.list();
    for (Document* document : documents) {
        if (!document->pendingChanges().nodes.empty() && document->material())
            setUnsavedMaterial(document->path(), document->material());
    }
    for (Document* document : documents)
        document->publishChanges();
    emit published();
}

} // namespace diorama
