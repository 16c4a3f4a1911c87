#pragma once

#include "editor/render/View.h"

namespace diorama {

/// The editor's orbit camera, which looks at `target` from `distance`.
struct EditorCamera {
    static constexpr float fovDegrees = 60;

    glm::vec3 target{0};
    glm::vec2 angles{-30, 35}; ///< pitch and yaw, in degrees
    float distance = 10;
    bool orthographic = false;

    [[nodiscard]] glm::mat3 orientation() const;
    [[nodiscard]] glm::vec3 eye() const { return target + orientation()[2] * distance; }
    /// The depth range covers `contentBounds`.
    [[nodiscard]] View view(const glm::dvec2& size, const BoundingBox& contentBounds) const;

    /// Rotates around `target`.
    void orbit(const glm::vec2& degrees);
    /// Rotates around the eye.
    void rotateAroundEye(const glm::vec2& degrees);
    /// Scales the view by `factor` around `point`, which keeps its screen position.
    void zoom(float factor, const glm::vec3& point);
    /// Fits `box` into a view with the aspect ratio `aspect`, without changing the view direction.
    void frameBounds(const BoundingBox& box, float aspect);
    void lookFrom(const glm::vec3& from, const glm::vec3& to);

    bool operator==(const EditorCamera&) const = default;
};

} // namespace diorama
