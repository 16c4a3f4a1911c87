#include "editor/document/Document.h"

#include "editor/core/Strings.h"
#include "editor/document/EditCoordinator.h"
#include "editor/document/Transaction.h"
#include "serialization/scene/MaterialFile.h"
#include "serialization/scene/SceneWriter.h"

namespace diorama {

Document::Document(Workspace& workspace, EditCoordinator& coordinator, std::unique_ptr<Scene> scene, Path path,
                   std::shared_ptr<const ComponentTypes> types)
    : m_workspace{workspace}, m_coordinator{coordinator}, m_scene{std::move(scene)}, m_path{std::move(path)},
      m_types{std::move(types)}
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    configureScene();
}

void Document::configureScene()
{
    if (!m_coordinator.options().generatesInBackground) return;
    m_scene->enableBackgroundGeneration([coordinator = &m_coordinator] {
        QMetaObject::invokeMethod(coordinator, &EditCoordinator::publish, Qt::QueuedConnection);
    });
}

Document::~Document() { m_undoStack.disconnect(); }

Path Document::directory() const { return m_path.empty() ? getRealPath(".") : m_path.parent_path(); }

QString Document::title() const { return m_path.empty() ? tr("Untitled") : toQt(m_path.filename()); }

std::string Document::text(JsonWriter out) const
{
    return material() ? toJson(*material(), std::move(out)) : toJson(scene(), out);
}

bool Document::isModified() const
{
    return !m_undoStack.isClean() ||
           !std::ranges::all_of(m_foreignSteps.byHistory(), [](const auto& entry) { return entry.second.empty(); });
}

bool Document::hasChangedOnDisk() const { return !m_path.empty() && FileStamp::readFromFile(m_path) != m_stamp; }

Result<NodeIds> Document::perform(Result<EditBatch> batch)
{
    if (!batch) return batch.error();
    Transaction transaction{*this};
    if (const Result<> applied = transaction.apply(*this, std::move(batch->edits)); !applied) return applied.error();
    transaction.commit(batch->label, batch->created);
    return std::move(batch->created);
}

Result<> Document::runUndoAction(void (QUndoStack::*action)())
{
    Result<> result;
    const auto connection = connect(&historyOwner(), &Document::undoStepFailed, this,
                                    [&](const QString& message) { result = Error{message.toStdString()}; });
    (undoStack().*action)();
    disconnect(connection);
    return result;
}

Result<> Document::undo() { return runUndoAction(&QUndoStack::undo); }

Result<> Document::redo() { return runUndoAction(&QUndoStack::redo); }

void Document::select(Selection selection)
{
    if (const auto nodes = selection.nodes(*m_scene); nodes.size() < selection.size())
        selection = Selection{getIds(nodes)};
    if (selection == m_selection) return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

void Document::setViewState(ViewState state)
{
    m_viewState = std::move(state);
    emit replaced();
}

void Document::setCamera(const EditorCamera& camera)
{
    if (std::exchange(m_viewState.camera, camera) != camera) emit cameraChanged();
}

void Document::setViewFlag(IdSet ViewState::* set, const NodeIds& entries, bool isSet)
{
    for (const NodeId& entry : entries) {
        if (isSet)
            (m_viewState.*set).insert(entry);
        else
            (m_viewState.*set).erase(entry);
    }
    const bool isLayerSet = set == &ViewState::hiddenLayers || set == &ViewState::lockedLayers;
    emit viewFlagsChanged(isLayerSet ? NodeIds{m_scene->root().id()} : entries);
}

void Document::setExpanded(const NodeId& node, bool expanded)
{
    if (expanded)
        m_viewState.expanded.insert(node);
    else
        m_viewState.expanded.erase(node);
}

void Document::publishChanges()
{
    const SceneChangeSet changes = m_scene->consumeChanges();
    if (changes.empty()) return;
    emit changed(changes);
    if (changes.structure) select(m_selection);
}

std::unique_ptr<Scene> Document::exchangeScene(std::unique_ptr<Scene> scene)
{
    std::swap(m_scene, scene);
    configureScene();
    return scene;
}

void Document::publishReplacement()
{
    std::ignore = m_scene->consumeChanges();
    m_scene->updateTransformHierarchy();
    emit replaced();
    m_undoStack.clear();
    select(m_selection);
}

Path Document::getRootDirectory() const { return m_projectFile.empty() ? directory() : m_projectFile.parent_path(); }

AssetRef Document::createAssetRef(const Path& file) const
{
    return AssetRef{getReferencePath(file, getRootDirectory()).generic_string()};
}

void Document::setPath(Path realFile)
{
    m_path = std::move(realFile);
    emit statusChanged();
}

void Document::setProject(Path projectFile, std::shared_ptr<const ComponentTypes> types)
{
    m_projectFile = std::move(projectFile);
    m_types = std::move(types);
}

void Document::setFileVersion(const FileStamp& stamp, std::string text)
{
    m_stamp = stamp;
    m_savedFileKeys.copyUnknownKeys(*m_scene);
    if (m_coordinator.options().retainsSourceText) m_savedText = std::make_shared<std::string>(std::move(text));
}

void Document::markSaved(const FileStamp& stamp, std::string text)
{
    setFileVersion(stamp, std::move(text));
    m_foreignSteps.markSaved();
    m_undoStack.setClean();
    emit statusChanged();
}

void Document::toggleForeignStep(const Document& history, std::uint64_t step)
{
    m_foreignSteps.toggleStep(&history, step);
    emit statusChanged();
}

} // namespace diorama
