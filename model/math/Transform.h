#pragma once

#include <glm/glm.hpp>

namespace diorama {

/// A local transform as it is typed and saved: `T(position) · R(rotation) · K(skew) · S(scale) · T(-origin)`.
/// Angles are kept in degrees, so that what was typed is never rounded; Node's setters take radians.
struct Transform {
    glm::vec3 position{0};
    glm::vec3 rotationDegrees{0}; ///< applied as Ry·Rx·Rz
    glm::vec3 scale{1};
    glm::vec4 skewDegrees{0}; ///< x, y, xz, yz
    glm::vec3 origin{0};

    [[nodiscard]] glm::dmat4 matrix() const;
    [[nodiscard]] bool isFinite() const;

    /// The transform whose matrix is `target`, with this origin, and with the angles and mirrored axes that are nearest
    /// to this one's. Exact for every invertible affine matrix.
    [[nodiscard]] Transform withMatrix(const glm::dmat4& target) const;

    /// The transform whose matrix is `change · matrix()`, exact even with a scale of zero. `change` must be
    /// invertible; `mirror` is -1 on the axes that it is known to mirror.
    [[nodiscard]] Transform premultiplied(const glm::dmat4& change, const glm::vec3& mirror = glm::vec3{1}) const;

    bool operator==(const Transform&) const = default;
};

/// K, for skew angles in degrees.
[[nodiscard]] glm::dmat3 createSkewMatrix(const glm::vec4& degrees);

/// False for an angle of ±90° and for a singular K.
[[nodiscard]] bool isValidSkew(const glm::vec4& degrees);

/// -1 for each negative element, else 1.
[[nodiscard]] glm::vec3 getSigns(const glm::vec3& scale);

[[nodiscard]] glm::vec3 roundPosition(const glm::dvec3& position);

} // namespace diorama
