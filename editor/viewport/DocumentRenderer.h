#pragma once

#include "editor/document/Document.h"
#include "editor/render/RenderScene.h"

namespace diorama {

/// Keeps a RenderScene current with a document: its changes, its selection and its view state.
class DocumentRenderer : public QObject {
    Q_OBJECT

public:
    /// `renderer` must outlive it.
    DocumentRenderer(Renderer& renderer, const Document& document);
    ~DocumentRenderer() override;

    [[nodiscard]] RenderScene& renderScene() { return *m_renderScene; }
    /// Draws `prefab`, transformed by `matrix`, in place of the node `instance`. Null ends that.
    void setEditedPrefab(const Document* prefab, const NodeId& instance, const glm::mat4& matrix);

signals:
    void changed();

private:
    class Binding;

    std::unique_ptr<Binding> m_level;
    std::unique_ptr<Binding> m_prefab;
    glm::mat4 m_prefabMatrix{1};
    std::unique_ptr<RenderScene> m_renderScene;
};

/// The document's editor camera; if it has none yet, one that frames the scene.
[[nodiscard]] EditorCamera getEditorCamera(const Document& document, float aspect);
/// A view of `size` pixels through the editor camera or, if it is set, through `sceneCamera`.
[[nodiscard]] RenderView createRenderView(const Document& document, const glm::dvec2& size,
                                          const ViewSource* sceneCamera = nullptr);

} // namespace diorama
