#include "editor/render/RenderScene.h"

namespace diorama {

std::vector<RenderExtensionFactory>& getRenderExtensionFactories()
{
    static std::vector<RenderExtensionFactory> factories;
    return factories;
}

RenderScene::RenderScene(Renderer& renderer, const Scene& scene, const DisplayState& state)
    : m_renderer{renderer}, m_synchronizer{std::make_unique<RenderSceneSynchronizer>(scene, state, m_batches)}
{
    for (const RenderExtensionFactory createExtension : getRenderExtensionFactories())
        m_extensions.push_back(createExtension());
}

RenderScene::~RenderScene()
{
    m_prefabSynchronizer.reset();
    m_synchronizer.reset();
    m_renderer.pruneEmptyBatches(m_batches);
    m_renderer.pruneEmptyBatches(m_emptyBatches);
}

RenderSceneSynchronizer& RenderScene::beginPrefabEditing(const Scene& prefab, const DisplayState& state,
                                                         const glm::mat4& matrix)
{
    m_prefabSynchronizer = std::make_unique<RenderSceneSynchronizer>(prefab, state, m_batches, matrix);
    return *m_prefabSynchronizer;
}

RenderViewSettings RenderScene::createSettings(const RenderView& view) const
{
    const Scene& scene = m_synchronizer->scene();
    RenderViewSettings settings{view.computeView(scene), {}, scene.root().worldBounds()};
    for (const auto& extension : m_extensions)
        extension->collectLighting(scene, m_synchronizer->displayState(), settings.lighting);
    if (!settings.lighting.sun && settings.lighting.others.empty()) settings.lighting.sun = createDefaultSun();
    settings.focus = view.camera.target;
    settings.focusDistance = view.camera.distance;
    if (view.sceneCamera) {
        const Ray viewRay = settings.view.getRayThroughPixel(view.size / 2.0);
        settings.focusDistance = std::clamp(castRay(scene, viewRay).distance, 10.0F, 50.0F);
        settings.focus = viewRay.at(settings.focusDistance);
    }
    settings.cullThresholdPixels = view.cullThresholdPixels;
    settings.dimsOutsidePrefab = m_prefabSynchronizer != nullptr;
    return settings;
}

Result<QImage> RenderScene::draw(RenderViewSettings settings)
{
    const RenderSceneSynchronizer& source =
        settings.canvas && m_prefabSynchronizer ? *m_prefabSynchronizer : *m_synchronizer;
    for (const auto& extension : m_extensions)
        extension->collectBatches2D(source.scene(), source.displayState(), settings);
    return m_renderer.draw(settings.canvas ? m_emptyBatches : m_batches, settings);
}

} // namespace diorama
