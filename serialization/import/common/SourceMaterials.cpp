#include "serialization/import/common/SourceMaterials.h"

#include "serialization/import/common/Images.h"
#include "serialization/import/common/Pixels.h"
#include "serialization/import/common/TextureSearch.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

using enum SourceMaterial::Slot;

class MaterialConverter {
public:
    MaterialConverter(std::span<const SourceMaterial> sources, const ExternalFileResolver& fileResolver,
                      ModelBuilder& builder)
        : m_fileResolver{fileResolver}, m_builder{builder}
    {
        std::set<std::string> names;
        for (const SourceMaterial& source : sources)
            for (const SourceTexture& texture : source.textures)
                if (!texture.path.empty() && texture.embeddedBytes.empty()) names.insert(texture.path);
        m_files = searchFiles(names, fileResolver);
    }

    Material convert(const SourceMaterial& source)
    {
        m_source = &source;
        Material material = source.values;
        for (const std::string& map : source.unsupportedMaps)
            m_builder.addNote(
                TranslatableString::tr(R"(the map "%1" of the material "%2" is left out; glTF has nothing like it)")
                    .arg(map, material.name));
        material.baseColor = glm::clamp(material.baseColor, 0.0F, 1.0F);
        material.metallic = std::clamp(material.metallic, 0.0F, 1.0F);
        material.roughness = std::clamp(material.roughness, 0.0F, 1.0F);
        convertBaseColor(material);
        convertSurface(material);
        convertNormals(material);
        material.maps[Material::OcclusionMap] = loadTexture(Occlusion);
        material.maps[Material::EmissiveMap] = loadTexture(Emissive);
        if (material.maps[Material::EmissiveMap].image) material.emissive = glm::vec3{1};
        material.emissive *= source.emissiveFactor;
        material.emissiveStrength = std::max({material.emissive.r, material.emissive.g, material.emissive.b, 1.0F});
        material.emissive = glm::max(material.emissive, 0.0F) / material.emissiveStrength;
        if (Texture specular = loadTexture(Specular); specular.image) {
            const ValueMap extension{{"specularColorTexture", ValueMap{{"index", std::int64_t{0}}}}};
            material.sourceData = std::make_shared<MaterialExtensionData>(
                ValueMap{{"KHR_materials_specular", extension}}, Value{}, std::vector{std::move(specular)});
        }
        return material;
    }

private:
    void convertBaseColor(Material& material)
    {
        Texture& color = material.maps[Material::BaseColorMap] = loadTexture(BaseColor);
        if (color.image) material.baseColor = {1, 1, 1, material.baseColor.a};
        if (const Texture opacity = loadTexture(Opacity); opacity.image) {
            material.baseColor.a = 1;
            // A colour map that is also the opacity map stands for its own alpha channel.
            if (opacity.image != color.image)
                color = combineMaps(color, opacity, "opacity", [&](const Pixels& colors, const Pixels& opacities) {
                    const int channel = opacities.classifyAlpha() == AlphaMode::Opaque ? 0 : 3;

                    const glm::ivec2 size = glm::max(colors.size, opacities.size);
                    return Pixels::generate(size, [&](const glm::ivec2& position) {
                        return glm::u8vec4{glm::u8vec3{colors.sample(position, size)},
                                           opacities.sample(position, size)[channel]};
                    });
                });
        }
        if (color.image) material.alphaMode = classifyImageAlpha(color.image);
        if (material.baseColor.a < 1) material.alphaMode = AlphaMode::Blend;
    }

    void convertSurface(Material& material)
    {
        const bool isGlossiness =
            m_source->textures[Roughness].path.empty() && !m_source->textures[Glossiness].path.empty();
        const Texture roughness = loadTexture(isGlossiness ? Glossiness : Roughness);
        const Texture metallic = loadTexture(Metallic);
        if (!roughness.image && !metallic.image) return;
        const bool inverts = isGlossiness && roughness.image;
        Texture& map = material.maps[Material::MetallicRoughnessMap];
        map = combineMaps(
            roughness, metallic, inverts ? "gloss" : "surface", [&](const Pixels& first, const Pixels& second) {
                const glm::ivec2 size = glm::max(first.size, second.size);
                return Pixels::generate(size, [&](const glm::ivec2& position) {
                    const int green = first.sample(position, size).g;
                    return glm::u8vec4{255, inverts ? 255 - green : green, second.sample(position, size).b, 255};
                });
            });
        if (map.image && roughness.image) material.roughness = 1;
        if (map.image && metallic.image) material.metallic = 1;
    }

    void convertNormals(Material& material)
    {
        Texture& map = material.maps[Material::NormalMap] = loadTexture(Normal);
        const Texture bump = loadTexture(Bump);
        if (map.image && bump.image && map.image != bump.image)
            m_builder.addNote(
                TranslatableString::tr(R"(the bump map of the material "%1" is left out, as it has a normal map)")
                    .arg(material.name));
        if (map.image || !bump.image) return;
        const auto [isHeightMap, isNew] = m_heightMaps.try_emplace(bump.image);
        if (isNew)
            isHeightMap->second = Pixels::decode(bump.image->bytes).transform(&Pixels::isGreyscale).value_or(false);
        map = !isHeightMap->second ? bump : combineMaps(bump, {}, "normal", [](const Pixels& heights, const Pixels&) {
            constexpr float heightPerWidth = 0.01F; // of white above black
            return Pixels::generate(heights.size, [&](const glm::ivec2& position) {
                const auto getSlope = [&](const glm::ivec2& step) {
                    const int rise = heights.sample(position + step, heights.size).g -
                                     heights.sample(position - step, heights.size).g;
                    return static_cast<float>(rise * heights.size.x) * heightPerWidth / (2 * 255);
                };
                const glm::vec3 normal = glm::normalize(glm::vec3{-getSlope({1, 0}), getSlope({0, 1}), 1});
                return glm::u8vec4{glm::round(normal * 127.5F + 127.5F), 255};
            });
        });
    }

    /// A texture without an image counts as white. Returns `first` if an image cannot be decoded.
    Texture combineMaps(const Texture& first, const Texture& second, const std::string& purpose,
                        const std::function<Pixels(const Pixels&, const Pixels&)>& combine)
    {
        Texture result = first.image ? first : second;
        const auto getPlacement = [](const Texture& map) {
            return std::tie(map.texCoord, map.offset, map.rotation, map.scale);
        };
        if (second.image && getPlacement(result) != getPlacement(second))
            m_builder.addNote(
                TranslatableString::tr("%1 shares an image with %2 in glTF, and so its UV set and transform")
                    .arg(second.image->name, result.image->name));
        const auto [entry, isNew] = m_combinedImages.try_emplace({first.image, second.image, purpose});
        if (isNew) {
            const auto decode = [](const Texture& map) {
                return map.image ? Pixels::decode(map.image->bytes) : Pixels{};
            };
            if (const std::array pixels{decode(first), decode(second)}; pixels[0] && pixels[1])
                entry->second = createImage(combine(*pixels[0], *pixels[1]).encodePng(),
                                            Path{result.image->name}.stem().string() + '.' + purpose + ".png")
                                    .value();
            else
                m_builder.addNote(TranslatableString::tr("%1 cannot be converted for glTF; save it as PNG")
                                      .arg((pixels[0] ? second : first).image->name));
        }
        if (!entry->second) return purpose == "opacity" ? first : Texture{};
        result.image = entry->second;
        result.problem = first.problem;
        return result;
    }

    Texture loadTexture(SourceMaterial::Slot slot)
    {
        const SourceTexture& source = m_source->textures[slot];
        if (source.path.empty()) return {};
        const std::pair key{source.path, source.embeddedBytes.data()};
        if (!m_images.contains(key)) m_images.emplace(key, loadImage(source));
        const Result<ImagePtr>& image = m_images.at(key);
        Texture texture = source.settings;
        // A linked model shows a missing colour, normal or emission map as an error, and loads it once it exists.
        if (image)
            texture.image = image.value();
        else if (slot <= Emissive && m_builder.use() != ModelUse::Import)
            texture.problem = image.error().message();
        else
            m_builder.addNote(TranslatableString::tr("a texture is left out: %1").arg(image.error().message()));
        return texture;
    }

    [[nodiscard]] Result<ImagePtr> loadImage(const SourceTexture& source) const
    {
        const bool isEmbedded = !source.embeddedBytes.empty();
        const Path file =
            isEmbedded ? Path{source.path.substr(source.path.find_last_of("/\\") + 1)} : m_files.at(source.path);
        Result<std::string> bytes = isEmbedded ? std::string{source.embeddedBytes} : m_fileResolver.read(file);
        if (!bytes) return bytes.error();
        const Result<ImagePtr> image = createImageFromAnyFormat(std::move(bytes).value(), file.filename().string());
        return image ? image : image.error().at(getDisplayPath(file));
    }

    const ExternalFileResolver& m_fileResolver;
    ModelBuilder& m_builder;
    const SourceMaterial* m_source = nullptr;
    std::map<std::string, Path> m_files;
    std::map<std::pair<std::string, const char*>, Result<ImagePtr>> m_images;
    std::map<std::tuple<ImagePtr, ImagePtr, std::string>, ImagePtr> m_combinedImages;
    std::map<ImagePtr, bool> m_heightMaps;
};

} // namespace

void SourceTexture::setUvTransform(const glm::vec2& offset, float radians, const glm::vec2& scale)
{
    // glTF's V axis points down, in both the input and the output.
    settings.scale = scale;
    settings.rotation = radians;
    settings.offset =
        glm::vec2{offset.x - std::sin(radians) * scale.y, 1 - offset.y - std::cos(radians) * scale.y} + 0.0F;
}

std::vector<std::shared_ptr<const Material>> convertMaterials(std::span<const SourceMaterial> sources,
                                                              const ExternalFileResolver& fileResolver,
                                                              ModelBuilder& builder)
{
    MaterialConverter converter{sources, fileResolver, builder};
    std::vector<std::shared_ptr<const Material>> materials;
    for (const SourceMaterial& source : sources)
        materials.push_back(std::make_shared<Material>(converter.convert(source)));
    return materials;
}

} // namespace diorama
