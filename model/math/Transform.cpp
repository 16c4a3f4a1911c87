#include "model/math/Transform.h"

#include "model/math/Rotation.h"

#include <cmath>

namespace diorama {
namespace {

glm::dmat3 scaleColumns(const glm::dmat3& m, const glm::dvec3& scale)
{
    return {m[0] * scale.x, m[1] * scale.y, m[2] * scale.z};
}

bool isNearlyEqual(const glm::dmat3& a, const glm::dmat3& b)
{
    for (int i = 0; i < 3; ++i)
        if (glm::distance(a[i], b[i]) > 2e-7 * glm::length(b[i])) return false;
    return true;
}

/// Signs that make the columns of `axes` a rotation: `signs` if they do, else `signs` with the one flip that is nearest
/// to `previousAngles`.
glm::dvec3 chooseSigns(const glm::dmat3& axes, glm::dvec3 signs, const glm::vec3& previousAngles)
{
    if (glm::determinant(scaleColumns(axes, signs)) > 0) return signs;
    const glm::dmat3 previous = createRotationMatrix(previousAngles);
    // Undoing a mirror is always preferred to adding a second one.
    const auto computeCost = [&](int i) { return glm::dot(axes[i] * signs[i], previous[i]) + 2 * signs[i]; };
    int flipped = 0;
    for (int i = 1; i < 3; ++i)
        if (computeCost(i) < computeCost(flipped) - 1e-6) flipped = i;
    signs[flipped] = -signs[flipped];
    return signs;
}

/// Sets rotation and skew so that `linear = R·K·S`, and returns S.
glm::dvec3 decomposeLinear(Transform& transform, const glm::dmat3& linear, const glm::vec3& signs)
{
    const glm::dmat3 axes = orthonormalized(linear);
    const glm::dmat3 rotation = scaleColumns(axes, chooseSigns(axes, signs, transform.rotationDegrees));
    const glm::dmat3 upper = glm::transpose(rotation) * linear;
    const auto computeSkewAngle = [&](int column, int row) {
        const double slope = upper[column][column] == 0 ? 0 : upper[column][row] / upper[column][column];
        return std::abs(slope) < 1e-6 ? 0.0F
                                      : roundNoise(glm::clamp(glm::degrees(std::atan(slope)), -89.999, 89.999), 5e-6);
    };
    transform.rotationDegrees = computeNearestAngles(rotation, transform.rotationDegrees);
    transform.skewDegrees = {computeSkewAngle(1, 0), 0, computeSkewAngle(2, 0), computeSkewAngle(2, 1)};
    return {upper[0][0], upper[1][1], upper[2][2]};
}

glm::vec3 roundScale(const glm::dvec3& scale)
{
    const glm::dvec3 tolerance = glm::abs(scale) * 3e-7;
    return {roundNoise(scale.x, tolerance.x), roundNoise(scale.y, tolerance.y), roundNoise(scale.z, tolerance.z)};
}

} // namespace

glm::dmat4 Transform::matrix() const
{
    glm::dmat3 linear = createRotationMatrix(rotationDegrees);
    if (skewDegrees != glm::vec4{0}) linear *= createSkewMatrix(skewDegrees);
    linear = scaleColumns(linear, scale);
    glm::dmat4 result{linear};
    result[3] = glm::dvec4{glm::dvec3{position} - linear * glm::dvec3{origin}, 1};
    return result;
}

bool Transform::isFinite() const
{
    const glm::dvec3 sum = glm::dvec3{position} + glm::dvec3{rotationDegrees} + glm::dvec3{scale} + glm::dvec3{origin} +
                           glm::dvec3{skewDegrees};
    return std::isfinite(sum.x + sum.y + sum.z + skewDegrees.w);
}

Transform Transform::withMatrix(const glm::dmat4& target) const
{
    Transform result = *this;
    result.position = roundPosition(target * glm::dvec4{origin, 1});
    if (!isNearlyEqual(target, matrix())) result.scale = roundScale(decomposeLinear(result, target, getSigns(scale)));
    return result;
}

Transform Transform::premultiplied(const glm::dmat4& change, const glm::vec3& mirror) const
{
    Transform result = *this;
    result.position = roundPosition(change * glm::dvec4{position, 1});
    if (!isNearlyEqual(change, glm::dmat3{1})) {
        const glm::dmat3 unscaled =
            glm::dmat3{change} * createRotationMatrix(rotationDegrees) * createSkewMatrix(skewDegrees);
        result.scale = roundScale(decomposeLinear(result, unscaled, mirror) * glm::dvec3{scale});
    }
    return result;
}

glm::dmat3 createSkewMatrix(const glm::vec4& degrees)
{
    if (degrees == glm::vec4{0}) return glm::dmat3{1};
    const glm::dvec4 slope = glm::tan(glm::radians(glm::dvec4{degrees}));
    return {{1, slope.y, 0}, {slope.x, 1, 0}, {slope.z, slope.w, 1}};
}

bool isValidSkew(const glm::vec4& degrees)
{
    const glm::dvec4 cosines = glm::abs(glm::cos(glm::radians(glm::dvec4{degrees})));
    return glm::all(glm::greaterThan(cosines, glm::dvec4{1e-6})) &&
           std::abs(glm::determinant(createSkewMatrix(degrees))) > 1e-6;
}

glm::vec3 getSigns(const glm::vec3& scale) { return glm::step(0.0F, scale) * 2.0F - 1.0F; }

glm::vec3 roundPosition(const glm::dvec3& position)
{
    const glm::dvec3 tolerance = glm::abs(position) * 1e-7 + 1e-6;
    return {roundNoise(position.x, tolerance.x), roundNoise(position.y, tolerance.y),
            roundNoise(position.z, tolerance.z)};
}

} // namespace diorama
