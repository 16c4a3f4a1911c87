#include "model/assets/MaterialOverrides.h"

#include "model/assets/AssetSource.h"
#include "model/assets/GltfExtensionData.h"
#include "model/math/Color.h"

namespace diorama {

namespace {

/// `material` has the overridden colour and texture already.
AlphaMode chooseAlphaMode(const MaterialOverrides& overrides, const Material& material, AssetSource& assets)
{
    using Alpha = MaterialOverrides::Alpha;
    if (overrides.alphaMode.value_or(Alpha::Auto) != Alpha::Auto)
        return static_cast<AlphaMode>(std::to_underlying(*overrides.alphaMode) - 1);
    if (!overrides.alphaMode && material.alphaMode != AlphaMode::Opaque) return material.alphaMode;
    if ((overrides.color || overrides.alphaMode) && material.baseColor.a < 1) return AlphaMode::Blend;
    const ImagePtr& image = material.maps[Material::BaseColorMap].image;
    return image && (overrides.texture || overrides.alphaMode) ? assets.classifyAlpha(image) : AlphaMode::Opaque;
}

} // namespace

MaterialOverrides MaterialOverrides::resolved(AssetSource& assets) const
{
    MaterialOverrides result = *this;
    if (asset.empty()) return result;
    const auto fileOverrides = assets.load(materialAssets, asset);
    if (!fileOverrides) return result;
    const auto inheritFields = [&](auto... fields) {
        ((result.*fields = this->*fields ? this->*fields : fileOverrides.value().get()->*fields), ...);
    };
    using M = MaterialOverrides;
    inheritFields(&M::color, &M::texture, &M::normalMap, &M::tiling, &M::metallic, &M::roughness, &M::emissive,
                  &M::doubleSided, &M::unlit, &M::alphaMode, &M::alphaCutoff, &M::filter);
    return result;
}

Material MaterialOverrides::applyTo(Material material, AssetSource& assets) const
{
    const MaterialOverrides overrides = resolved(assets);
    const auto replaceMap = [&](Material::Map slot, const std::optional<AssetRef>& file) {
        if (!file) return;
        const Result<ImagePtr> image = assets.loadOptionalImage(*file);
        material.maps[slot].image = image ? image.value() : nullptr;
    };
    replaceMap(Material::BaseColorMap, overrides.texture);
    replaceMap(Material::NormalMap, overrides.normalMap);
    if (overrides.texture) material.baseColor = {1, 1, 1, material.baseColor.a};
    if (overrides.color) material.baseColor = toLinear(*overrides.color);
    material.alphaMode = chooseAlphaMode(overrides, material, assets);
    material.alphaCutoff = overrides.alphaCutoff.value_or(material.alphaCutoff);
    for (Texture& map : material.maps) {
        map.scale *= overrides.tiling.value_or(glm::vec2{1});
        if (!overrides.filter) continue;
        map.sampler.magFilter = overrides.filter == Filter::Nearest ? Sampler::nearest : Sampler::linear;
        map.sampler.minFilter =
            overrides.filter == Filter::Nearest ? Sampler::nearestMipmapLinear : Sampler::linearMipmapLinear;
    }
    if (overrides.emissive) material.emissive = toLinear(*overrides.emissive);
    material.metallic = overrides.metallic.value_or(material.metallic);
    material.roughness = overrides.roughness.value_or(material.roughness);
    material.doubleSided = overrides.doubleSided.value_or(material.doubleSided);
    material.unlit = overrides.unlit.value_or(material.unlit);
    // An engine would prefer the specular-glossiness extension, which does not reflect these overrides.
    const auto isSpecularGlossiness = [](const auto& entry) {
        return entry.first == "KHR_materials_pbrSpecularGlossiness";
    };
    if (overrides != MaterialOverrides{} && material.sourceData &&
        std::ranges::any_of(material.sourceData->extensions, isSpecularGlossiness)) {
        auto sourceData = std::make_shared<MaterialExtensionData>(*material.sourceData);
        std::erase_if(sourceData->extensions, isSpecularGlossiness);
        sourceData->animated = false;
        material.sourceData = sourceData;
    }
    if (!asset.empty()) material.name = asset.file().stem().stem().string();
    return material;
}

std::size_t MaterialOverrides::hash() const
{
    const glm::vec4 c = color.value_or(glm::vec4{0});
    const glm::vec4 e = emissive.value_or(glm::vec4{0});
    const glm::vec2 t = tiling.value_or(glm::vec2{0});
    const std::array numbers{c.r, c.g, c.b, c.a, e.r, e.g, e.b, t.x, t.y, metallic.value_or(0), roughness.value_or(0)};
    const std::hash<Symbol> hashSymbol;
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(numbers.data()), sizeof numbers}) ^
           hashSymbol(texture.value_or(AssetRef{}).symbol()) ^ hashSymbol(asset.symbol());
}

} // namespace diorama
