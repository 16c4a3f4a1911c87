#include "model/features/graphics2d/SpriteComponent.h"

#include "model/assets/AssetSource.h"

namespace diorama {

const ComponentType& SpriteComponent::staticType()
{
    using enum ValueKind;
    using S = SpriteComponent;
    static const ComponentType type =
        defineBuiltin("sprite", TranslatableString::tr("Sprite"),
                      {
                          describeMeshInput("texture", TranslatableString::tr("Texture"),
                                            {.kind = Asset, .assetKind = AssetKind::Image}, &S::file),
                          describeMeshInput("size", TranslatableString::tr("Size"), {Vec2, 0}, &S::size).withStep(1),
                          describeMeshInput("anchor", TranslatableString::tr("Anchor"), {Vec2}, &S::anchor),
                          describeMeshInput("color", TranslatableString::tr("Colour"), {Color}, &S::color),
                          describeMeshInput("region", TranslatableString::tr("Region"), {Vec4, 0}, &S::region)
                              .withStep(1)
                              .withVisibility(PropertyVisibility::Advanced),
                      },
                      {.icon = "image"});
    return type;
}

Result<> SpriteComponent::check() const
{
    return catchError([this] { std::ignore = assets().loadOptionalImage(file).value(); });
}

BoundingBox SpriteComponent::frame() const
{
    const Result<ImagePtr> image = assets().loadOptionalImage(file);
    glm::vec2 nativeSize = image && image.value() ? glm::vec2{image.value()->size} : glm::vec2{100};
    if (region.z > 0 && region.w > 0) nativeSize = {region.z, region.w};
    return computeAnchoredBox(size == glm::vec2{0} ? nativeSize : size, anchor);
}

Mesh2D SpriteComponent::buildMesh() const
{
    const Result<ImagePtr> image = assets().loadOptionalImage(file);
    Mesh2D result{{}, image ? image.value() : nullptr};
    glm::vec4 uv{0, 1, 1, 0};
    if (result.image && region.z > 0 && region.w > 0)
        uv = glm::vec4{region.x, region.y + region.w, region.x + region.z, region.y} /
             glm::vec4{result.image->size, result.image->size};
    result.addQuad(getEdges(frame()), uv, image ? color : glm::vec4{1, 0, 1, 1});
    return result;
}

} // namespace diorama
