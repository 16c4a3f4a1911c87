#include "editor/features/camera/CameraEditor.h"

#include "editor/commands/NodeTemplate.h"
#include "editor/tools/OverlayPainter.h"
#include "editor/tools/Visualizers.h"
#include "model/features/camera/CameraComponent.h"

namespace diorama {
namespace {

void paintFrustum(const OverlayPainter& overlay, const CameraComponent& camera, double size, float viewAspect)
{
    const glm::dmat4 fromClip =
        glm::inverse(glm::dmat4{camera.projectionMatrix(camera.aspect > 0 ? camera.aspect : viewAspect)});
    const auto getCorner = [&](int i, double depth) {
        const glm::dvec4 near = fromClip * glm::dvec4{(i + 1) % 4 < 2 ? 1 : -1, i % 4 < 2 ? 1 : -1, -1, 1};
        const bool isPerspective = camera.projection == CameraComponent::Projection::Perspective;
        return glm::dvec3{glm::dvec2{near} / near.w * (isPerspective ? depth / camera.depthRange().x : 1), -depth};
    };
    const glm::dvec2 range{camera.depthRange()};
    for (int i = 0; i < 4; ++i) {
        overlay.drawLine(getCorner(i, range.x), getCorner(i, range.y));
        for (const double depth : {range.x, std::clamp(size * 1.5, range.x, range.y), range.y})
            overlay.drawLine(getCorner(i, depth), getCorner(i + 1, depth));
    }
}

void paintCameras(QPainter& painter, const ToolContext& context, const Node& node)
{
    painter.setPen({helperColor, 1.2});
    for (const CameraComponent& camera : node.getComponents<CameraComponent>())
        paintFrustum({painter, context.view, getUnscaledMatrix(node)}, camera, getHelperSize(context, node),
                     static_cast<float>(context.view.size.x / context.view.size.y));
}

} // namespace

void registerCameraEditor()
{
    getVisualizers().selectionPainters.push_back(paintCameras);
    registerNodeTemplate({{"createCamera", TranslatableString::tr("C&amera").str(), {}, "camera"},
                          "create/lighting",
                          addDefaultComponent<CameraComponent>,
                          1.7F});
}

} // namespace diorama
