#pragma once

#include "editor/render/EditorCamera.h"
#include "editor/tools/Tool.h"

namespace diorama {

/// Icons for lights and cameras; and for the selection its box, light ranges and cones, frusta and colliders.
void paintHelpers(QPainter& painter, const ToolContext& context);

/// The six axis handles in the view's top right corner, and below them the perspective/orthographic toggle.
class ViewOrientationGizmo {
    Q_DECLARE_TR_FUNCTIONS(ViewOrientationGizmo)

public:
    ViewOrientationGizmo(const EditorCamera& camera, const glm::dvec2& viewSize);

    [[nodiscard]] bool contains(const glm::dvec2& pixel) const;
    /// The camera after a click.
    [[nodiscard]] EditorCamera getCameraAfterClick(const glm::dvec2& pixel) const;
    void paint(QPainter& painter, const glm::dvec2& cursor) const;

    /// An orthographic view from the positive end of `axis`, or from the negative end if `side` is negative.
    [[nodiscard]] static EditorCamera createAxisCamera(EditorCamera camera, int axis, float side);

private:
    struct AxisHandle {
        int axis;
        float side;
        glm::dvec2 pixel;
        float depth;
    };

    [[nodiscard]] const AxisHandle* findHandleAt(const glm::dvec2& pixel) const;
    [[nodiscard]] QRectF getToggleRect() const;

    EditorCamera m_camera;
    glm::dvec2 m_center;
    std::array<AxisHandle, 6> m_handles{}; ///< back to front
};

} // namespace diorama
