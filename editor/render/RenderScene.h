#pragma once

#include "editor/render/RenderExtension.h"
#include "editor/render/RenderSceneSynchronizer.h"
#include "editor/render/RenderView.h"
#include "editor/render/Renderer.h"

namespace diorama {

/// The render data of a scene: its batches, and those of a prefab that is being edited in place. The host passes each
/// change set to the synchronizer of its scene.
class RenderScene {
public:
    /// `renderer`, `scene` and `state` must outlive this object.
    RenderScene(Renderer& renderer, const Scene& scene, const DisplayState& state = DisplayState::getDefault());
    RenderScene(const RenderScene&) = delete;
    RenderScene& operator=(const RenderScene&) = delete;
    ~RenderScene();

    [[nodiscard]] RenderSceneSynchronizer& synchronizer() { return *m_synchronizer; }
    /// Also draws `prefab`, transformed by `matrix`, and dims everything else.
    RenderSceneSynchronizer& beginPrefabEditing(const Scene& prefab, const DisplayState& state,
                                                const glm::mat4& matrix);
    void endPrefabEditing() { m_prefabSynchronizer.reset(); }

    /// Full-quality settings with the scene's lights. They are valid until the scene changes.
    [[nodiscard]] RenderViewSettings createSettings(const RenderView& view) const;
    [[nodiscard]] Result<QImage> draw(RenderViewSettings settings);

private:
    Renderer& m_renderer;
    BatchSet m_batches;
    BatchSet m_emptyBatches; ///< for drawing a canvas alone
    std::vector<std::unique_ptr<RenderExtension>> m_extensions;
    std::unique_ptr<RenderSceneSynchronizer> m_synchronizer;
    std::unique_ptr<RenderSceneSynchronizer> m_prefabSynchronizer;
};

} // namespace diorama
