#include "model/features/collider/ColliderComponent.h"

#include "model/scene/ModelRegistry.h"

namespace diorama {

const ComponentType& ColliderComponent::staticType()
{
    using enum ValueKind;
    using C = ColliderComponent;
    using Owner = const PropertyOwner&;
    static constexpr auto getShape = [](Owner owner) { return static_cast<const C&>(owner).shape; };
    static const ComponentType type = defineBuiltin(
        "collider", TranslatableString::tr("Collider"),
        {
            describe("shape", TranslatableString::tr("Shape"),
                     {.kind = Enum,
                      .choices = {{"box", TranslatableString::tr("Box")},
                                  {"sphere", TranslatableString::tr("Sphere")},
                                  {"capsule", TranslatableString::tr("Capsule")},
                                  {"mesh", TranslatableString::tr("Mesh")}}},
                     &C::shape),
            describe("center", TranslatableString::tr("Centre"), {Vec3}, &C::center).withRelevance([](Owner o) {
                return getShape(o) != Shape::Mesh;
            }),
            describe("size", TranslatableString::tr("Size"), {Vec3, 0}, &C::size).withRelevance([](Owner o) {
                return getShape(o) == Shape::Box;
            }),
            describe("radius", TranslatableString::tr("Radius"), {Float, 0}, &C::radius).withRelevance([](Owner o) {
                return getShape(o) == Shape::Sphere || getShape(o) == Shape::Capsule;
            }),
            describe("height", TranslatableString::tr("Height"), {Float, 0}, &C::height).withRelevance([](Owner o) {
                return getShape(o) == Shape::Capsule;
            }),
            describe("trigger", TranslatableString::tr("Trigger"), {Bool}, &C::trigger),
        },
        {.color = glm::vec4{0.47F, 0.94F, 0.55F, 1}, .icon = "collider"});
    return type;
}

BoundingBox ColliderComponent::bounds() const
{
    if (shape == Shape::Mesh) return {};
    const glm::vec3 halfExtents =
        shape == Shape::Box
            ? size / 2.0F
            : glm::vec3{radius, shape == Shape::Capsule ? std::max(height / 2, radius) : radius, radius};
    return {center - halfExtents, center + halfExtents};
}

void registerColliderModel(ModelRegistry& registry) { registry.addComponents<ColliderComponent>(); }

} // namespace diorama
