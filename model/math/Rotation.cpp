#include "model/math/Rotation.h"

#include <cmath>
#include <utility>

namespace diorama {
namespace {

std::pair<double, double> computeSineAndCosine(double degrees)
{
    if (degrees == 0) return {0, 1};
    const double sine = std::sin(glm::radians(degrees));
    const double cosine = std::cos(glm::radians(degrees));
    if (std::abs(sine * cosine) < 1e-14) return {std::round(sine), std::round(cosine)};
    return {sine, cosine};
}

/// Solves for yaw and pitch, given `roll`.
glm::dvec3 computeAnglesWithRoll(const glm::dmat3& rotation, double roll, const glm::dvec3& previous)
{
    const glm::dmat3 m = roll == 0 ? rotation : rotation * createRotationMatrix({0, 0, -roll});
    const glm::dvec3 angles{glm::degrees(std::atan2(-m[2][1], m[1][1])), glm::degrees(std::atan2(-m[0][2], m[0][0])),
                            roll};
    return angles + 360.0 * glm::floor((previous - angles) / 360.0 + 0.5 + 1e-7);
}

} // namespace

glm::dmat3 createRotationMatrix(const glm::dvec3& degrees)
{
    const auto [sx, cx] = computeSineAndCosine(degrees.x);
    const auto [sy, cy] = computeSineAndCosine(degrees.y);
    const auto [sz, cz] = computeSineAndCosine(degrees.z);
    return {{cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz},
            {sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz},
            {sy * cx, -sx, cy * cx}};
}

glm::vec3 computeNearestAngles(const glm::dmat3& rotation, const glm::vec3& previous)
{
    const glm::dvec3 reference{previous};
    const bool isGimbalLocked = std::hypot(rotation[0][1], rotation[1][1]) < 3e-7;
    const double roll = isGimbalLocked ? reference.z : glm::degrees(std::atan2(rotation[0][1], rotation[1][1]));
    glm::dvec3 best = computeAnglesWithRoll(rotation, roll, reference);
    if (!isGimbalLocked) {
        glm::dvec3 other{180 - best.x, best.y + 180, best.z + 180};
        other += 360.0 * glm::round((reference - other) / 360.0);
        if (glm::distance(other, reference) + 1e-6 < glm::distance(best, reference)) best = other;
    }
    constexpr double tolerance = 2e-5;
    return {roundNoise(best.x, tolerance), roundNoise(best.y, tolerance), roundNoise(best.z, tolerance)};
}

SingularValues computeSingularValues(const glm::dmat3& matrix)
{
    // One-sided Jacobi: rotate pairs of columns until all are orthogonal.
    glm::dmat3 columns = matrix;
    glm::dmat3 v{1};
    bool hasRotated = true;
    for (int sweep = 0; sweep < 30 && std::exchange(hasRotated, false); ++sweep) {
        for (const auto& [i, j] : {std::pair{0, 1}, {0, 2}, {1, 2}}) {
            const double a = glm::dot(columns[i], columns[i]);
            const double b = glm::dot(columns[j], columns[j]);
            const double dotProduct = glm::dot(columns[i], columns[j]);
            if (std::abs(dotProduct) <= 1e-15 * std::sqrt(a * b)) continue;
            const double angle = 0.5 * std::atan(2 * dotProduct / (a - b));
            glm::dmat3 rotation{1};
            rotation[i][i] = rotation[j][j] = std::cos(angle);
            rotation[i][j] = std::sin(angle);
            rotation[j][i] = -rotation[i][j];
            columns *= rotation;
            v *= rotation;
            hasRotated = true;
        }
    }
    glm::dmat3 u = orthonormalized(columns);
    if (glm::determinant(u) < 0) u[0] = -u[0];
    return {u, {glm::dot(u[0], columns[0]), glm::dot(u[1], columns[1]), glm::dot(u[2], columns[2])}, v};
}

glm::dmat3 orthonormalized(const glm::dmat3& matrix)
{
    glm::dmat3 result{0};
    const auto computeResidual = [&](const glm::dvec3& v) { return v - result * (v * result); };
    const double largest = std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3 residual = computeResidual(matrix[i]);
        if (glm::length(residual) > 1e-13 * largest) result[i] = glm::normalize(residual);
    }
    for (int i = 0; i < 3; ++i) {
        if (result[i] != glm::dvec3{0}) continue;
        for (int axis = i; result[i] == glm::dvec3{0} && axis < i + 3; ++axis) {
            const glm::dvec3 residual = computeResidual(glm::dmat3{1}[axis % 3]);
            if (glm::length(residual) > 0.5) result[i] = glm::normalize(residual);
        }
        if (glm::determinant(result) < 0) result[i] = -result[i];
    }
    return result;
}

bool isSingular(const glm::dmat3& matrix)
{
    const double volume = glm::length(matrix[0]) * glm::length(matrix[1]) * glm::length(matrix[2]);
    return !(std::abs(glm::determinant(matrix)) > 1e-6 * volume);
}

float roundNoise(double value, double tolerance)
{
    const double rounded = std::nearbyint(value * 1000) / 1000;
    return static_cast<float>(std::abs(rounded - value) <= tolerance ? rounded : value) + 0.0F; // never -0
}

} // namespace diorama
