#include "serialization/import/gltf/GltfMaterials.h"

#include "model/assets/GltfExtensionData.h"
#include "serialization/import/common/Images.h"
#include "serialization/import/common/Model.h"

namespace diorama {
namespace {

class MaterialReader {
public:
    explicit MaterialReader(GltfFile& gltf) : m_gltf{gltf} {}

    Material read(Json json)
    {
        const Json pbr = json["pbrMetallicRoughness"];
        const Json extensions = json["extensions"];
        Material m;
        m.name = json["name"].stringOr({});
        m.baseColor = glm::clamp(pbr["baseColorFactor"].vectorOr(m.baseColor), 0.0F, 1.0F);
        m.metallic = glm::clamp(pbr["metallicFactor"].floatOr(1), 0.0F, 1.0F);
        m.roughness = glm::clamp(pbr["roughnessFactor"].floatOr(1), 0.0F, 1.0F);
        m.emissive = glm::clamp(json["emissiveFactor"].vectorOr(m.emissive), 0.0F, 1.0F);
        m.emissiveStrength =
            std::max(extensions["KHR_materials_emissive_strength"]["emissiveStrength"].floatOr(1), 0.0F);
        m.normalScale = json["normalTexture"]["scale"].floatOr(1);
        m.occlusionStrength = glm::clamp(json["occlusionTexture"]["strength"].floatOr(1), 0.0F, 1.0F);
        const std::string_view alpha = json["alphaMode"].stringOr({});
        if (alpha == "MASK") m.alphaMode = AlphaMode::Mask;
        if (alpha == "BLEND") m.alphaMode = AlphaMode::Blend;
        m.alphaCutoff = std::max(json["alphaCutoff"].floatOr(m.alphaCutoff), 0.0F);
        m.doubleSided = json["doubleSided"].booleanOr(false);
        m.unlit = bool{extensions["KHR_materials_unlit"]};
        m.maps = {readTexture(pbr["baseColorTexture"]), readTexture(pbr["metallicRoughnessTexture"]),
                  readTexture(json["normalTexture"]), readTexture(json["occlusionTexture"]),
                  readTexture(json["emissiveTexture"])};

        // The viewport supports only metallic-roughness, so specular-glossiness is approximated with it.
        if (const Json glossy = extensions["KHR_materials_pbrSpecularGlossiness"]; glossy && !pbr) {
            m.baseColor = glm::clamp(glossy["diffuseFactor"].vectorOr(m.baseColor), 0.0F, 1.0F);
            m.metallic = 0;
            m.roughness = glm::clamp(1 - glossy["glossinessFactor"].floatOr(1), 0.0F, 1.0F);
            m.maps[Material::BaseColorMap] = readTexture(glossy["diffuseTexture"]);
        }
        MaterialExtensionData sourceData{{}, json["extras"].valueOrNull(), {}};
        for (const Json extension : extensions.members()) {
            if (extension.key() != "KHR_materials_unlit" && extension.key() != "KHR_materials_emissive_strength" &&
                GltfFile::isExtensionSupported(extension.key()))
                sourceData.extensions.emplace_back(extension.key(), readExtensionValue(extension, sourceData));
        }
        if (!sourceData.extensions.empty() || !sourceData.extras.isNull())
            m.sourceData = std::make_shared<MaterialExtensionData>(std::move(sourceData));
        return m;
    }

private:
    /// Converts `json` to a Value, moving its textures to `sourceData`.
    Value readExtensionValue(Json json, MaterialExtensionData& sourceData)
    {
        if (json.kind() != Json::Kind::Object || json.key() == "extras") return json.toValue();
        const bool isMap = json.key().ends_with("Texture") && json["index"];
        ValueMap members;
        if (isMap) {
            members.emplace_back("index", static_cast<std::int64_t>(sourceData.maps.size()));
            sourceData.maps.push_back(readTexture(json));
        }
        for (const Json member : json.members()) {
            if (!isMap || (member.key() != "index" && member.key() != "texCoord" && member.key() != "extensions"))
                members.emplace_back(member.key(), readExtensionValue(member, sourceData));
        }
        return members;
    }
    Texture readTexture(Json textureInfo)
    {
        Texture result;
        if (!textureInfo) return result;
        const Json entry = m_gltf.at("textures", textureInfo["index"]);
        const Json source = entry["source"] ? entry["source"] : entry["extensions"]["EXT_texture_webp"]["source"];
        if (!source) return result;
        const Result<ImagePtr>& loaded = getImage(source);
        if (loaded)
            result.image = loaded.value();
        else
            result.problem = loaded.error().message();

        if (entry["sampler"]) {
            const Json sampler = m_gltf.at("samplers", entry["sampler"]);
            const auto readConstant = [&](const char* key, int fallback) {
                return sampler[key] ? static_cast<int>(sampler[key].index(65536)) : fallback;
            };
            result.sampler = {readConstant("magFilter", 0), readConstant("minFilter", 0),
                              readConstant("wrapS", Sampler::repeat), readConstant("wrapT", Sampler::repeat)};
        }
        const Json transform = textureInfo["extensions"]["KHR_texture_transform"];
        result.texCoord = transform["texCoord"].indexOr(textureInfo["texCoord"].indexOr(0));
        result.offset = transform["offset"].vectorOr(result.offset);
        result.rotation = transform["rotation"].floatOr(0);
        result.scale = transform["scale"].vectorOr(result.scale);
        return result;
    }

    const Result<ImagePtr>& getImage(Json index)
    {
        const Json entry = m_gltf.at("images", index);
        if (const auto cached = m_images.find(index.index()); cached != m_images.end()) return cached->second;
        return m_images.emplace(index.index(), catchError([&] { return load(entry, index.index()); })).first->second;
    }

    ImagePtr load(Json entry, std::size_t index)
    {
        const Json uri = entry["uri"];
        const bool isExternal = uri && !uri.string().starts_with("data:");
        const Result<ImagePtr> image =
            createImageFromAnyFormat(uri ? m_gltf.load(uri) : std::string{m_gltf.getBufferView(entry["bufferView"])},
                                     isExternal ? GltfFile::getFileName(uri) : std::string{entry["name"].stringOr({})});
        if (!image)
            entry.fail(image.error()
                           .at(isExternal ? std::string{uri.string()} : TranslatableString::tr("image %1").arg(index))
                           .message());
        // Distinct images of one file stay distinct objects, even if their content is equal.
        return m_distinct.insert(image.value().get()).second ? image.value() : std::make_shared<Image>(*image.value());
    }

    GltfFile& m_gltf;
    std::map<std::size_t, Result<ImagePtr>> m_images;
    std::set<const Image*> m_distinct;
};

} // namespace

GltfMaterials readGltfMaterials(GltfFile& gltf)
{
    MaterialReader reader{gltf};
    GltfMaterials materials;
    for (const Json json : gltf.list("materials"))
        materials.push_back(std::make_shared<Material>(reader.read(json)));
    return materials;
}

} // namespace diorama
