#include "editor/session/Session.h"

#include "editor/core/Labels.h"
#include "model/prefab/OverrideLayers.h"
#include "model/prefab/PrefabSnapshot.h"
#include "model/scene/ComponentInterfaces.h"

namespace diorama {

void Session::setRootDocument(Document* level)
{
    m_workspace.cancelTransaction();
    exitPrefabMode(0);
    m_rootDocument = level;
    if (level) level->activateView(m_activeView);
    connectDocumentSignals();
}

void Session::setActiveView(std::size_t index)
{
    if (index == m_activeView) return;
    m_viewShadings[std::exchange(m_activeView, index)] = m_settings.shading;
    m_settings.shading = m_viewShadings[index];
    if (m_rootDocument) m_rootDocument->activateView(index);
    emit activeViewChanged();
    emit statusChanged();
}

NodeIds Session::selected() const { return document() ? document()->selection().ids() : NodeIds{}; }

const Node* Session::activeNode() const
{
    const Document* current = document();
    return current && !current->selection().empty() ? current->scene().find(current->selection().ids().back())
                                                    : nullptr;
}

Result<> Session::enterPrefabMode(const NodeId& instance)
{
    m_workspace.cancelTransaction();
    return catchError([&] {
        const Node& node = *document()->scene().require(instance).value();
        const PrefabLink* link = findNearestLink(node);
        if (!link)
            throw Error{TranslatableString::tr("\"%1\" is not an instance of a prefab").arg(getDisplayName(node))};
        if (!link->snapshot) throw Error{link->problem};
        Document* prefab = m_workspace.prefabs().loadSource(link->source).value();
        if (prefab->isReadOnly())
            throw Error{TranslatableString::tr("a linked model is read-only; override its nodes here, or unpack it")}
                .at(getDisplayPath(prefab->path()));

        const std::string_view target =
            getInstanceId(instance) == document()->scene().root().id() ? getTargetId(instance) : instance;
        const NodeId idInRootDocument =
            m_prefabEditContexts.empty() ? instance : joinId(m_prefabEditContexts.back().instance, target);
        m_rootDocument->scene().require(idInRootDocument).value();
        prefab->setHost(m_rootDocument);
        if (const Node& root = prefab->scene().root(); root.childCount() == 0) prefab->select(Selection{{root.id()}});
        m_prefabEditContexts.push_back({idInRootDocument, prefab});
        connectDocumentSignals();
    });
}

void Session::exitPrefabMode(std::size_t depth)
{
    if (depth >= m_prefabEditContexts.size()) return;
    m_workspace.cancelTransaction();
    for (; m_prefabEditContexts.size() > depth; m_prefabEditContexts.pop_back())
        if (m_prefabEditContexts.back().prefab) m_prefabEditContexts.back().prefab->setHost(nullptr);
    connectDocumentSignals();
}

void Session::exitInvalidPrefabContexts()
{
    const auto firstInvalid = std::ranges::find_if(m_prefabEditContexts, [this](const PrefabEditContext& editContext) {
        const Result<const Node*> node = m_rootDocument->scene().require(editContext.instance);
        return !node || !editContext.prefab || !findNearestLink(*node.value()) ||
               !findNearestLink(*node.value())->snapshot;
    });
    exitPrefabMode(static_cast<std::size_t>(firstInvalid - m_prefabEditContexts.begin()));
}

glm::dmat4 Session::getPrefabEditMatrix() const
{
    const Node* instance =
        m_prefabEditContexts.empty() ? nullptr : m_rootDocument->scene().find(m_prefabEditContexts.back().instance);
    if (!instance || !document()) return glm::dmat4{1};
    // An instance's transform replaces that of its prefab's root.
    return computeRegularizedInverse(document()->scene().root().exactWorldTransform() *
                                     computeRegularizedInverse(instance->exactWorldTransform()));
}

void Session::setSettings(const ToolSettings& settings)
{
    if (std::exchange(m_settings, settings) != settings) emit settingsChanged();
}

void Session::setCanvasView(CanvasViewState view)
{
    const bool entering = !view.canvas.empty();
    if (std::exchange(m_canvasView, std::move(view)).canvas.empty() == entering)
        m_settings.tool = entering ? canvasToolId : moveToolId;
    emit settingsChanged();
}

const Node* Session::findViewedCanvas() const
{
    const Node* node =
        document() && !m_canvasView.canvas.empty() ? document()->scene().find(m_canvasView.canvas) : nullptr;
    return node && node->findInterface<CanvasRoot>() ? node : nullptr;
}

void Session::setEyedropper(std::function<void(const NodeId&)> callback)
{
    if (!callback && !m_eyedropper) return;
    m_eyedropper = std::move(callback);
    emit settingsChanged();
}

void Session::useEyedropper(const NodeId& node)
{
    const auto callback = m_eyedropper;
    setEyedropper({});
    callback(node);
}

void Session::connectDocumentSignals()
{
    setEyedropper({});
    if (!m_canvasView.canvas.empty()) setCanvasView({});
    m_connections = std::make_unique<QObject>();
    if (const Document* current = document()) {
        const QObject* scope = m_connections.get();
        connect(current, &Document::changed, scope, [this](const SceneChangeSet& changes) { emit changed(changes); });
        connect(current, &Document::replaced, scope, [this] { emit documentSwitched(); });
        connect(current, &Document::selectionChanged, scope, [this] {
            setEyedropper({});
            emit selectionChanged();
        });
        connect(current, &Document::viewFlagsChanged, scope,
                [this](const NodeIds& nodes) { emit viewFlagsChanged(nodes); });
        connect(m_rootDocument, &Document::statusChanged, scope, [this] { emit statusChanged(); });
        connect(m_rootDocument, &Document::undoStepFailed, scope,
                [this](const QString& message) { emit failed(message); });
        connect(&m_workspace, &Workspace::published, scope, [this] { exitInvalidPrefabContexts(); });
    }
    emit documentSwitched();
}

} // namespace diorama
