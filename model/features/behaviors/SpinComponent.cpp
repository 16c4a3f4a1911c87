#include "model/features/behaviors/SpinComponent.h"

#include "model/math/Rotation.h"
#include "model/scene/Node.h"

namespace diorama {

const ComponentType& SpinComponent::staticType()
{
    static const ComponentType type = defineBehavior(
        "spin", TranslatableString::tr("Spin"),
        {
            describe("axis", TranslatableString::tr("Axis"), {ValueKind::Vec3}, &SpinComponent::axis)
                .withSavedDefault(),
            describe("speed", TranslatableString::tr("Speed"), {ValueKind::Float}, &SpinComponent::degreesPerSecond)
                .withStep(0.5)
                .withSavedDefault(),
        });
    return type;
}

void SpinComponent::onUpdate(float seconds)
{
    if (axis == glm::vec3{0}) return;
    Transform transform = owner()->transform();
    const glm::dmat3 deltaRotation = glm::mat3_cast(
        glm::angleAxis(glm::radians(double{degreesPerSecond} * seconds), glm::normalize(glm::dvec3{axis})));
    // Angles are kept near 0, so that precision does not degrade over time.
    transform.rotationDegrees =
        computeNearestAngles(createRotationMatrix(transform.rotationDegrees) * deltaRotation, {});
    owner()->setTransform(transform);
}

} // namespace diorama
