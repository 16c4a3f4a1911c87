#pragma once

#include "model/math/Transform.h"
#include "serialization/import/fbx/FbxDocument.h"

namespace diorama {

/// The transform properties of an FBX model, in metres and degrees. Its local matrix is
/// `T · Roff · Rp · Rpre · R · Rpost⁻¹ · Rp⁻¹ · Soff · Sp · S · Sp⁻¹`.
struct FbxTransform {
    /// How the parent's scale applies.
    enum class Inheritance : std::uint8_t {
        AfterRotation, ///< along the node's own axes, so without shear (RrSs)
        Matrix,        ///< as in glTF (RSrs)
        None,          ///< only to the position; Maya's segment scale compensate (Rrs)
    };
    /// The scales that a node passes on to its children.
    struct InheritedScales {
        glm::dvec3 own{1};       ///< in the node's matrix
        glm::dvec3 ancestors{1}; ///< the part of `own` that it has inherited
    };
    /// The local matrix is `S(compensation) · matrix`. The second factor has no shear.
    struct Pose {
        glm::dvec3 compensation;
        glm::dmat4 matrix;
        InheritedScales scales;
    };

    FbxTransform(const FbxObject& model, double metersPerUnit);
    [[nodiscard]] Pose evaluate(const InheritedScales& parent) const;

    glm::dvec3 translation;
    glm::dvec3 rotation;
    glm::dvec3 scale;
    glm::dvec3 rotationOffset;
    glm::dvec3 rotationPivot;
    glm::dvec3 scaleOffset;
    glm::dvec3 scalePivot;
    glm::dmat3 preRotation{1};
    glm::dmat3 postRotation{1};
    std::size_t rotationOrder = 0;
    Inheritance inheritance = Inheritance::Matrix;
    glm::dmat4 geometric; ///< applies to the model's geometry, and not to its children
};

/// Where the node of a model is. The node includes the geometric transform, unless the mesh has it.
struct FbxFrame {
    FbxTransform transform;
    const FbxFrame* parent = nullptr;
    glm::dmat4 geometric{1}; ///< the part of `transform.geometric` that is in the node's matrix
    FbxTransform::Pose restPose{};

    /// The matrix of a helper node between the parent and the node, which takes the part that could shear it.
    [[nodiscard]] glm::dmat4 getOuterMatrix(const FbxTransform::Pose& pose) const;
    [[nodiscard]] glm::dmat4 getInnerMatrix(const FbxTransform::Pose& pose) const { return pose.matrix * geometric; }
};

} // namespace diorama
