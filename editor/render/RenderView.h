#pragma once

#include "editor/render/EditorCamera.h"
#include "model/queries/RayCast.h"
#include "model/scene/ComponentInterfaces.h"

namespace diorama {

/// One view of a scene: its camera, its culling and the size of its target. Any number can draw one RenderScene.
struct RenderView {
    glm::dvec2 size{1}; ///< in pixels
    EditorCamera camera{};
    const ViewSource* sceneCamera = nullptr; ///< replaces `camera` if set
    /// An unselected instance that is smaller than this is drawn with a probability proportional to its area.
    float cullThresholdPixels = 0;

    [[nodiscard]] View computeView(const Scene& scene) const;
};

/// A camera that shows all the nodes that `isDrawn` accepts.
[[nodiscard]] EditorCamera createFramingCamera(const Scene& scene, float aspect,
                                               const NodeFilter& isDrawn = &Node::isActiveAndVisible);

} // namespace diorama
