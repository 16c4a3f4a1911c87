#include "model/features/graphics2d/TextComponent.h"

#include "model/assets/AssetSource.h"

namespace diorama {

const ComponentType& TextComponent::staticType()
{
    using enum ValueKind;
    using T = TextComponent;
    static const ComponentType type = defineBuiltin(
        "text", TranslatableString::tr("Text"),
        {
            describeMeshInput("text", TranslatableString::tr("Text"), {String}, &T::text).withSavedDefault(),
            describeMeshInput("font", TranslatableString::tr("Font"), {String}, &T::font),
            describeMeshInput("size", TranslatableString::tr("Size"), {Float, 1, 1000}, &T::size).withStep(0.2),
            describeMeshInput("bold", TranslatableString::tr("Bold"), {Bool}, &T::bold),
            describeMeshInput("align", TranslatableString::tr("Align"),
                              {.kind = Enum,
                               .choices = {{"left", TranslatableString::tr("Left")},
                                           {"center", TranslatableString::tr("Centre")},
                                           {"right", TranslatableString::tr("Right")}}},
                              &T::align),
            describeMeshInput("anchor", TranslatableString::tr("Anchor"), {Vec2}, &T::anchor),
            describeMeshInput("color", TranslatableString::tr("Colour"), {Color}, &T::color),
        },
        {.icon = "text"});
    return type;
}

BoundingBox TextComponent::frame() const { return computeAnchoredBox(assets().textLayout(style())->size, anchor); }

Result<> TextComponent::check() const
{
    const TextLayoutPtr textLayout = assets().textLayout(style());
    return textLayout->error.empty() ? Result<>{} : Error{textLayout->error};
}

void TextComponent::collectAssets(AssetCollector& collector) const { collector.addText(style()); }

std::vector<std::string> TextComponent::listWarnings() const
{
    const std::string warning = assets().textLayout(style())->warning;
    return warning.empty() ? std::vector<std::string>{} : std::vector{warning};
}

Mesh2D TextComponent::buildMesh() const
{
    const TextLayoutPtr textLayout = assets().textLayout(style());
    const glm::vec2 corner{frame().min};
    Mesh2D result{{}, textLayout->atlas};
    for (const TextLayout::Quad& quad : textLayout->quads)
        result.addQuad(quad.rectangle + glm::vec4{corner, corner}, quad.uv, color);
    return result;
}

std::shared_ptr<const Mesh2D> TextComponent::getHitMesh() const
{
    auto box = std::make_shared<Mesh2D>();
    box->addQuad(getEdges(frame()), {}, color);
    return box;
}

} // namespace diorama
