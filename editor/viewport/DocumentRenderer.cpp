#include "editor/viewport/DocumentRenderer.h"

#include "model/scene/PrefabLink.h"

namespace diorama {

/// The display state of one document. It forwards the document's signals to a synchronizer.
class DocumentRenderer::Binding final : public QObject, public DisplayState {
public:
    explicit Binding(const Document& document) : m_document{&document}, m_selection{document.selection()} {}

    [[nodiscard]] const Document* document() const { return m_document; }

    void attach(RenderSceneSynchronizer& synchronizer, DocumentRenderer& owner)
    {
        m_synchronizer = &synchronizer;
        m_owner = &owner;
        connect(m_document, &Document::changed, this, [this](const SceneChangeSet& changes) {
            m_synchronizer->applyChanges(changes);
            emit m_owner->changed();
        });
        connect(m_document, &Document::replaced, this, [this] {
            m_synchronizer->resetScene(m_document->scene());
            emit m_owner->changed();
        });
        connect(m_document, &Document::selectionChanged, this, &Binding::synchronizeSelection);
        connect(m_document, &Document::viewFlagsChanged, this, &Binding::synchronizeSubtrees);
    }

    /// Hides the subtree of `root` and the selection, while a prefab is edited in its place. Empty for none.
    void setExcludedSubtree(const NodeId& root)
    {
        if (root == m_excludedRoot) return;
        synchronizeSubtrees({std::exchange(m_excludedRoot, root), root});
        synchronizeSelection();
    }

    [[nodiscard]] bool isDrawn(const Node& node) const override
    {
        return m_document->viewState().isDrawn(node) && node.id() != m_excludedRoot;
    }
    /// Hiding a light turns it off; isolating other nodes does not.
    [[nodiscard]] bool affectsLighting(const Node& node) const override
    {
        const ViewState& state = m_document->viewState();
        return node.isActiveAndVisible() && !ViewState::containsNodeOrLayer(state.hidden, state.hiddenLayers, node);
    }
    [[nodiscard]] bool isSelected(const Node& node) const override { return m_selection.contains(node.id()); }
    [[nodiscard]] std::optional<glm::vec3> findTint(const Node& node) const override
    {
        const ViewState& state = m_document->viewState();
        if (!state.changed.empty() && state.changed.contains(getInstanceId(node.id()))) return {{1, 0.62F, 0.05F}};
        if (!state.added.empty() && state.added.contains(getInstanceId(node.id()))) return {{0.15F, 1, 0.2F}};
        return std::nullopt;
    }

private:
    void synchronizeSubtrees(const NodeIds& roots)
    {
        m_synchronizer->synchronizeSubtrees(Selection{roots}.nodes(m_document->scene()));
        emit m_owner->changed();
    }

    void synchronizeSelection()
    {
        const Scene& scene = m_document->scene();
        const Selection previous =
            std::exchange(m_selection, m_excludedRoot.empty() ? m_document->selection() : Selection{});
        std::vector<const Node*> roots;
        const auto addDifference = [&](const Selection& selection, const Selection& other) {
            for (const NodeId& id : selection.ids())
                if (const Node* node = other.contains(id) ? nullptr : scene.find(id)) roots.push_back(node);
        };
        // Walking the whole tree in memory order is faster than looking up half of it.
        if (previous.size() + m_selection.size() > scene.nodeCount() / 2 + 100) {
            roots = {&scene.root()};
        } else {
            addDifference(previous, m_selection);
            addDifference(m_selection, previous);
        }
        m_synchronizer->synchronizeSubtrees(std::move(roots),
                                            RenderSceneSynchronizer::UpdateScope::TransformsAndSelection);
        emit m_owner->changed();
    }

    QPointer<const Document> m_document;
    RenderSceneSynchronizer* m_synchronizer = nullptr;
    DocumentRenderer* m_owner = nullptr;
    NodeId m_excludedRoot;
    Selection m_selection;
};

DocumentRenderer::DocumentRenderer(Renderer& renderer, const Document& document)
    : m_level{std::make_unique<Binding>(document)},
      m_renderScene{std::make_unique<RenderScene>(renderer, document.scene(), *m_level)}
{
    m_level->attach(m_renderScene->synchronizer(), *this);
}

DocumentRenderer::~DocumentRenderer() = default;

void DocumentRenderer::setEditedPrefab(const Document* prefab, const NodeId& instance, const glm::mat4& matrix)
{
    m_level->setExcludedSubtree(prefab ? instance : NodeId{});
    if (m_prefab && prefab && m_prefab->document() == prefab && m_prefabMatrix == matrix) return;
    m_renderScene->endPrefabEditing();
    m_prefab = prefab ? std::make_unique<Binding>(*prefab) : nullptr;
    m_prefabMatrix = matrix;
    if (prefab) m_prefab->attach(m_renderScene->beginPrefabEditing(prefab->scene(), *m_prefab, matrix), *this);
}

EditorCamera getEditorCamera(const Document& document, float aspect)
{
    const ViewState& state = document.viewState();
    return state.camera ? *state.camera : createFramingCamera(document.scene(), aspect, state.createDrawnFilter());
}

RenderView createRenderView(const Document& document, const glm::dvec2& size, const ViewSource* sceneCamera)
{
    return {size, getEditorCamera(document, static_cast<float>(size.x / size.y)), sceneCamera};
}

} // namespace diorama
