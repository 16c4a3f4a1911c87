#include "model/features/graphics2d/BillboardComponent.h"

#include "model/assets/AssetSource.h"
#include "model/math/Rotation.h"
#include "model/scene/Node.h"

namespace diorama {

const ComponentType& BillboardComponent::staticType()
{
    using enum ValueKind;
    using B = BillboardComponent;
    const auto describeBoundsInput = []<class T>(std::string key, TranslatableString label, ValueType kind,
                                                 T B::* member) {
        return describe<B>(std::move(key), label, std::move(kind), member, [member](B& billboard, const T& value) {
            billboard.*member = value;
            billboard.invalidateBounds();
        });
    };
    static const ComponentType type = defineBuiltin(
        "billboard", TranslatableString::tr("Billboard"),
        {
            describe("texture", TranslatableString::tr("Texture"), {.kind = Asset, .assetKind = AssetKind::Image},
                     &B::texture),
            describeBoundsInput("size", TranslatableString::tr("Size"), {Vec2, 0}, &B::size),
            describeBoundsInput("anchor", TranslatableString::tr("Anchor"), {Vec2}, &B::anchor),
            describe("color", TranslatableString::tr("Colour"), {Color}, &B::color),
            describe("facing", TranslatableString::tr("Facing"),
                     {.kind = Enum,
                      .choices = {{"screen", TranslatableString::tr("The screen")},
                                  {"eye", TranslatableString::tr("The eye")},
                                  {"upright", TranslatableString::tr("The eye, upright")}}},
                     &B::facing),
            describeBoundsInput("constantSize", TranslatableString::tr("Size in pixels"), {Bool}, &B::constantSize),
        },
        {.icon = "billboard"});
    return type;
}

Result<> BillboardComponent::check() const
{
    return catchError([this] { std::ignore = assets().loadOptionalImage(texture).value(); });
}

BoundingBox BillboardComponent::localBounds() const
{
    const float radius = constantSize ? 0 : glm::length(size * glm::max(glm::abs(anchor), glm::abs(1.0F - anchor)));
    return {glm::vec3{-radius}, glm::vec3{radius}};
}

glm::mat4 BillboardComponent::computeQuad(const RenderContext& context) const
{
    const glm::mat4 world = owner()->worldTransform();
    const glm::mat4 cameraToWorld = glm::inverse(context.view);
    const bool isOrthographic = context.projection[3][3] == 1;
    const glm::vec3 toCamera =
        facing == Facing::Screen || isOrthographic ? cameraToWorld[2] : cameraToWorld[3] - world[3];
    const glm::vec3 up = facing == Facing::Upright ? glm::vec3{0, 1, 0} : glm::vec3{cameraToWorld[1]};
    const glm::mat3 basis{facing == Facing::Upright ? orthonormalized({up, toCamera, glm::dvec3{0}})
                                                    : orthonormalized({toCamera, up, glm::dvec3{0}})};
    const glm::vec3 quadUp = basis[facing == Facing::Upright ? 0 : 1];
    const glm::vec3 quadNormal = basis[facing == Facing::Upright ? 1 : 0];

    const float metresPerPixel =
        2 * std::abs((context.projection * context.view * world[3]).w) / (context.projection[1][1] * context.size.y);
    const glm::vec2 worldSize =
        size * (constantSize ? glm::vec2{metresPerPixel} : glm::vec2{glm::length(world[0]), glm::length(world[1])});
    const glm::vec4 xAxis{glm::cross(quadUp, quadNormal) * worldSize.x, 0};
    const glm::vec4 yAxis{quadUp * worldSize.y, 0};
    return {xAxis, yAxis, glm::vec4{quadNormal, 0}, world[3] - xAxis * anchor.x - yAxis * anchor.y};
}

} // namespace diorama
