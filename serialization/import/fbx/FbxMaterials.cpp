#include "serialization/import/fbx/FbxMaterials.h"

#include "serialization/import/common/Base64.h"

#include <algorithm>
#include <ranges>

namespace diorama {
namespace {

using enum SourceMaterial::Slot;

std::string_view getFileName(const FbxObject& object)
{
    for (const char* key : {"RelativeFilename", "FileName", "Filename"})
        if (const std::string_view name = (*object.element)[key].getString(); !name.empty()) return name;
    return {};
}

/// `base_color` for `Maya|TEX_base_color_map`, in lower case and without underscores.
std::string normalizePropertyName(std::string_view property)
{
    std::string name = toLowerCase(property.substr(property.rfind('|') + 1));
    if (name.starts_with("tex_")) name.erase(0, 4);
    if (name.ends_with("_map")) name.resize(name.size() - 4);
    std::erase(name, '_');
    return name;
}

std::optional<SourceMaterial::Slot> findSlot(std::string_view property, bool isFromBlender)
{
    static const std::map<std::string, SourceMaterial::Slot> slots{{"diffusecolor", BaseColor},
                                                                   {"basecolor", BaseColor},
                                                                   {"color", BaseColor},
                                                                   {"normalmap", Normal},
                                                                   {"normal", Normal},
                                                                   {"norm", Normal},
                                                                   {"normalcamera", Bump},
                                                                   {"bump", Bump},
                                                                   {"emissivecolor", Emissive},
                                                                   {"emissivefactor", Emissive},
                                                                   {"emissive", Emissive},
                                                                   {"emissioncolor", Emissive},
                                                                   {"emitcolor", Emissive},
                                                                   {"transparentcolor", Opacity},
                                                                   {"transparencyfactor", Opacity},
                                                                   {"opacity", Opacity},
                                                                   {"cutout", Opacity},
                                                                   {"roughness", Roughness},
                                                                   {"specularroughness", Roughness},
                                                                   {"glossiness", Glossiness},
                                                                   {"shininessexponent", Glossiness},
                                                                   {"shininess", Glossiness},
                                                                   {"metallic", Metallic},
                                                                   {"metalness", Metallic},
                                                                   {"ao", Occlusion},
                                                                   {"specularcolor", Specular},
                                                                   {"specularfactor", Specular},
                                                                   {"specular", Specular}};
    const auto found = slots.find(normalizePropertyName(property));
    if (isFromBlender && property == "ReflectionFactor") return Metallic;
    if (found == slots.end()) return std::nullopt;
    return isFromBlender && found->second == Glossiness ? Roughness : found->second;
}

/// The first file texture in a layered texture or in a shader node, such as a normal bump.
const FbxObject* findFileTexture(const FbxObject& object, int depth = 0)
{
    if (object.type == "Texture" && !getFileName(object).empty()) return &object;
    if (!object.type.ends_with("Texture") || depth > 2) return nullptr;
    for (const FbxObject::Connection& child : object.children)
        if (const FbxObject* texture = findFileTexture(*child.object, depth + 1)) return texture;
    return nullptr;
}

float readOpacity(const FbxObject& material)
{
    if (material.hasOwnProperty("Opacity")) return material.getFloat("Opacity", 1);
    // Maya sets the colour with a factor of 1. Other programs set the factor, and leave the colour white or out.
    const bool hasColor = material.hasOwnProperty("TransparentColor") || material.getNumber("TransparencyFactor") == 1;
    const glm::dvec3 color = hasColor ? material.getVector("TransparentColor") : glm::dvec3{1};
    return static_cast<float>(1 - material.getNumber("TransparencyFactor") * (color.r + color.g + color.b) / 3);
}

/// A PBR shader's own parameters replace the standard ones, which only approximate it.
void readShaderParameters(const FbxObject& object, SourceMaterial& source)
{
    Material& material = source.values;
    std::map<std::string, std::string_view> keys;
    for (const std::string_view key : std::views::keys(object.properties))
        if (key.contains('|') && !key.ends_with("_map")) keys.emplace(normalizePropertyName(key), key);
    const auto read = [&](std::initializer_list<const char*> names, const glm::vec3& fallback) {
        const auto* name = std::ranges::find_if(names, [&](const char* candidate) { return keys.contains(candidate); });
        return name == names.end() ? fallback : glm::vec3{glm::clamp(object.getVector(keys.at(*name)), 0.0, 1e6)};
    };
    if (!keys.contains("basecolor")) return;
    const glm::vec3 one{1};
    const glm::vec3 zero{0};
    const glm::vec3 opacity = read({"opacity"}, one) * (one - read({"transmission", "transparency"}, zero));
    material.baseColor = {read({"basecolor"}, one) * read({"base", "baseweight"}, one),
                          (opacity.r + opacity.g + opacity.b) / 3};
    material.metallic = read({"metallic", "metalness"}, zero).x;
    material.roughness = read({"specularroughness", "roughness"}, one - read({"glossiness"}, zero)).x;
    if (read({"roughnessinv"}, zero).x != 0) material.roughness = 1 - material.roughness;
    material.emissive = read({"emissive", "emissioncolor", "emitcolor"}, zero);
    source.emissiveFactor = read({"emissiveintensity", "emission"}, one).x;
}

} // namespace

FbxMaterialReader::FbxMaterialReader(const FbxDocument& document) : m_document{document}
{
    for (const FbxObject* video : document.listObjects("Video")) {
        const FbxElement& content = (*video->element)["Content"];
        if (content.getString().empty()) continue;
        std::string_view bytes = content.getString();
        if (!document.isBinary()) {
            std::string& decoded = m_decodedImages.emplace_back();
            for (std::size_t index = 0; index < content.arguments.size(); ++index)
                decoded += decodeBase64(content.getString(index)).value();
            bytes = decoded;
        }
        m_embeddedImages.emplace(getFileName(*video), bytes);
    }
}

SourceTexture FbxMaterialReader::readTexture(const FbxObject& texture,
                                             std::span<const std::string_view> uvSetNames) const
{
    SourceTexture result{std::string{getFileName(texture)}};
    const FbxObject* video = texture.findChild("Video");
    if (const auto embedded = m_embeddedImages.find(getFileName(video ? *video : texture));
        embedded != m_embeddedImages.end())
        result.embeddedBytes = embedded->second;
    if (const auto uvSet = std::ranges::find(uvSetNames, texture.findProperty("UVSet").getString(4));
        uvSet != uvSetNames.end())
        result.settings.texCoord = static_cast<std::size_t>(uvSet - uvSetNames.begin());
    if (texture.getInteger("WrapModeU") == 1) result.settings.sampler.wrapS = Sampler::clampToEdge;
    if (texture.getInteger("WrapModeV") == 1) result.settings.sampler.wrapT = Sampler::clampToEdge;
    const auto readVector = [&](const char* property, const char* record, double fallback) {
        const FbxElement& values = (*texture.element)[record];
        const glm::dvec2 vector = texture.hasOwnProperty(property)
                                      ? glm::dvec2{texture.getVector(property, fallback)}
                                      : glm::dvec2{values.getNumber(0, fallback), values.getNumber(1, fallback)};
        return glm::vec2{glm::clamp(vector, -1e30, 1e30)};
    };
    const glm::vec2 offset = readVector("Translation", "ModelUVTranslation", 0);
    const glm::vec2 scale = readVector("Scaling", "ModelUVScaling", 1);
    const auto angle = static_cast<float>(std::fmod(texture.getVector("Rotation").z, 360));
    // Blender writes the inverse of the rotation, in radians, and of the scale.
    if (m_document.isFromBlender() && std::isnormal(scale.x * scale.y))
        result.setUvTransform(offset, -angle, 1.0F / scale);
    else
        result.setUvTransform(offset, glm::radians(angle), scale);
    return result;
}

SourceMaterial FbxMaterialReader::readMaterial(const FbxObject* material,
                                               std::span<const std::string_view> uvSetNames) const
{
    SourceMaterial source;
    Material& values = source.values;
    values.name = material ? material->name : "DefaultMaterial";
    values.baseColor = {0.8F, 0.8F, 0.8F, 1};
    values.metallic = 0;
    if (!material) return source;
    const auto readColor = [&](const char* key, double fallback) {
        return glm::vec3{glm::clamp(material->getVector(key, fallback), 0.0, 1e6)};
    };
    values.baseColor = {readColor("DiffuseColor", 0.8) * material->getFloat("DiffuseFactor", 1),
                        readOpacity(*material)};
    values.emissive = readColor("EmissiveColor", 0);
    source.emissiveFactor = std::clamp(material->getFloat("EmissiveFactor", 1), 0.0F, 1e6F);
    if (material->hasOwnProperty("ShininessExponent"))
        values.roughness = 1 - std::sqrt(std::max(material->getFloat("ShininessExponent"), 0.0F)) / 10;
    if (m_document.isFromBlender()) values.metallic = material->getFloat("ReflectionFactor");
    if (material->getFloat("BumpFactor", 1) > 0) values.normalScale = material->getFloat("BumpFactor", 1);
    readShaderParameters(*material, source);

    for (const auto& [object, property] : material->children) {
        const FbxObject* texture = findFileTexture(*object);
        if (!texture) continue;
        const std::string name = normalizePropertyName(property);
        // Stingray connects its own lighting textures to every material.
        if (name.starts_with("global") || name == "brdflut") continue;
        std::optional<SourceMaterial::Slot> slot = findSlot(property, m_document.isFromBlender());
        if (slot == Roughness && material->getNumber("3dsMax|Parameters|roughness_inv") != 0) slot = Glossiness;
        if (slot && (source.textures[*slot].path.empty() || property.contains('|')))
            source.textures[*slot] = readTexture(*texture, uvSetNames);
        if (!slot || object->listChildren("Texture").size() > 1)
            if (slot || getFileName(*texture) != source.textures[BaseColor].path)
                source.unsupportedMaps.emplace_back(slot ? object->name : property);
    }
    return source;
}

} // namespace diorama
