#include "editor/render/RenderView.h"

#include "model/queries/Bounds.h"

namespace diorama {

View RenderView::computeView(const Scene& scene) const
{
    if (!sceneCamera) return camera.view(size, scene.root().worldBounds());
    const RenderContext context = sceneCamera->createRenderContext(size);
    return {context.view, context.projection, size};
}

EditorCamera createFramingCamera(const Scene& scene, float aspect, const NodeFilter& isDrawn)
{
    EditorCamera camera;
    if (const BoundingBox box = computeVisibleBounds(scene.root(), isDrawn); box.size() != glm::vec3{0})
        camera.frameBounds(box, aspect);
    return camera;
}

} // namespace diorama
