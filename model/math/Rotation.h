#pragma once

#include <glm/glm.hpp>

namespace diorama {

/// Ry·Rx·Rz for angles in degrees; exact at multiples of 90.
[[nodiscard]] glm::dmat3 createRotationMatrix(const glm::dvec3& degrees);

/// Of all the angles that give `rotation`, those nearest to `previous`. Degrees.
[[nodiscard]] glm::vec3 computeNearestAngles(const glm::dmat3& rotation, const glm::vec3& previous);

/// `matrix = u · diag(scale) · transpose(v)`, where `u` and `v` are rotations. A mirror makes `scale.x` negative.
struct SingularValues {
    glm::dmat3 u;
    glm::dvec3 scale;
    glm::dmat3 v;
};
[[nodiscard]] SingularValues computeSingularValues(const glm::dmat3& matrix);

/// Makes the columns orthonormal, first to last. Zero or linearly dependent columns are replaced by orthogonal ones.
[[nodiscard]] glm::dmat3 orthonormalized(const glm::dmat3& matrix);

/// Whether `matrix` is numerically singular, independent of its scale.
[[nodiscard]] bool isSingular(const glm::dmat3& matrix);

/// Rounds to thousandths when that changes `value` by at most `tolerance`, so that 89.99999 is stored as 90.
[[nodiscard]] float roundNoise(double value, double tolerance);

} // namespace diorama
