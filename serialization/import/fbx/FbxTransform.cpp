#include "serialization/import/fbx/FbxTransform.h"

#include "model/math/Rotation.h"

#include <array>
#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

/// `order` is FBX's: XYZ, XZY, YZX, YXZ, ZXY or ZYX, where the first axis applies first.
glm::dmat3 createEulerMatrix(const glm::dvec3& degrees, std::size_t order = 0)
{
    constexpr std::array<std::array<int, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    glm::dmat3 matrix{1};
    for (const int axis : orders[order < orders.size() ? order : 0]) {
        glm::dvec3 angles{0};
        angles[axis] = degrees[axis];
        if (degrees[axis] != 0) matrix = createRotationMatrix(angles) * matrix;
    }
    return matrix;
}

glm::dmat4 composeMatrix(const glm::dvec3& translation, const glm::dmat3& rotation, const glm::dvec3& scale)
{
    glm::dmat4 matrix = glm::scale(glm::dmat4{rotation}, scale);
    matrix[3] = {translation, 1};
    return matrix;
}

} // namespace

FbxTransform::FbxTransform(const FbxObject& model, double metersPerUnit)
    : translation{model.getVector("Lcl Translation") * metersPerUnit}, rotation{model.getVector("Lcl Rotation")},
      scale{model.getVector("Lcl Scaling", 1)}, rotationOffset{model.getVector("RotationOffset") * metersPerUnit},
      rotationPivot{model.getVector("RotationPivot") * metersPerUnit},
      scaleOffset{model.getVector("ScalingOffset") * metersPerUnit},
      scalePivot{model.getVector("ScalingPivot") * metersPerUnit},
      geometric{composeMatrix(model.getVector("GeometricTranslation") * metersPerUnit,
                              createEulerMatrix(model.getVector("GeometricRotation")),
                              model.getVector("GeometricScaling", 1))}
{
    if (model.getNumber("RotationActive", 1) != 0) {
        preRotation = createEulerMatrix(model.getVector("PreRotation"));
        postRotation = createEulerMatrix(model.getVector("PostRotation"));
        rotationOrder = static_cast<std::size_t>(model.getInteger("RotationOrder"));
    }
    if (const double type = model.getNumber("InheritType", 1); type == 0 || type == 2)
        inheritance = type == 0 ? Inheritance::AfterRotation : Inheritance::None;
}

FbxTransform::Pose FbxTransform::evaluate(const InheritedScales& parent) const
{
    const glm::dmat3 fullRotation =
        preRotation * createEulerMatrix(rotation, rotationOrder) * glm::transpose(postRotation);
    const glm::dvec3 position = translation + rotationOffset + rotationPivot +
                                fullRotation * (scaleOffset + scalePivot - scale * scalePivot - rotationPivot);
    if (inheritance == Inheritance::Matrix)
        return {glm::dvec3{1}, composeMatrix(position, fullRotation, scale), {scale}};
    const glm::dvec3 inherited = inheritance == Inheritance::AfterRotation ? parent.own : parent.ancestors;
    const InheritedScales scales{scale * inherited, inherited};
    // A scale of zero cannot be compensated.
    if (parent.own.x * parent.own.y * parent.own.z == 0)
        return {glm::dvec3{1}, composeMatrix(position, fullRotation, scale), scales};
    return {1.0 / parent.own, composeMatrix(position * parent.own, fullRotation, scales.own), scales};
}

glm::dmat4 FbxFrame::getOuterMatrix(const FbxTransform::Pose& pose) const
{
    return glm::scale(parent && parent->geometric != glm::dmat4{1} ? glm::inverse(parent->geometric) : glm::dmat4{1},
                      pose.compensation);
}

} // namespace diorama
