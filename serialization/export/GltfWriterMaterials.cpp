#include "serialization/export/GltfWriter.h"

namespace diorama {

namespace {
bool isTextureUsable(const Texture& texture, const Vertices& vertices)
{
    return texture.image && texture.texCoord < vertices.texCoords.size();
}

bool isAnimated(const Material& material) { return material.sourceData && material.sourceData->animated; }
} // namespace

// An animation pointer needs an existing property, so an animated material also writes its defaults.
void GltfWriter::writeTextureInfo(JsonWriter& out, const Texture& texture, bool animated)
{
    out.key("index").integer(addTexture(texture));
    if (texture.texCoord != 0) out.key("texCoord").integer(texture.texCoord);
    if (!animated && texture.offset == glm::vec2{0} && texture.rotation == 0 && texture.scale == glm::vec2{1}) return;
    out.key("extensions").beginObject().key(use("KHR_texture_transform")).beginObject();
    out.key("offset")
        .floats(texture.offset)
        .key("rotation")
        .number(texture.rotation)
        .key("scale")
        .floats(texture.scale);
    out.endObject().endObject();
}

void GltfWriter::writeExtensionValue(JsonWriter& out, const Value& value, std::string_view key,
                                     const Material& material, const Vertices& vertices)
{
    const auto* members = value.getIf<ValueMap>();
    if (!members || key == "extras") {
        out.key(key).value(value);
        return;
    }
    const Value* index = key.ends_with("Texture") ? findKey(*members, "index") : nullptr;
    const Texture* texture =
        index ? &material.sourceData->maps[static_cast<std::size_t>(index->as<std::int64_t>())] : nullptr;
    if (texture && !isTextureUsable(*texture, vertices)) return;
    out.key(key).beginObject();
    if (texture) writeTextureInfo(out, *texture, isAnimated(material));
    for (const auto& [name, member] : *members)
        if (&member != index) writeExtensionValue(out, member, name, material, vertices);
    out.endObject();
}

void GltfWriter::writeVariants(JsonWriter& out, const PrimitiveSourceData& sourceData)
{
    if (sourceData.variants.empty()) return;
    out.key("extensions").beginObject().key(use("KHR_materials_variants")).beginObject().key("mappings").beginArray();
    for (std::set<std::string_view> writtenNames; const auto& [name, material] : sourceData.variants) {
        if (!writtenNames.insert(name).second) continue;
        out.beginObject()
            .key("material")
            .integer(addMaterial(*material, sourceData.bindPose->geometry->vertices()))
            .key("variants")
            .beginArray();
        out.integer(m_variants.intern(JsonWriter{}.beginObject().key("name").string(name).endObject().take()))
            .endArray()
            .endObject();
    }
    out.endArray().endObject().endObject();
}

void GltfWriter::writeMap(JsonWriter& out, const Material& material, Material::Map slot, const Vertices& vertices)
{
    constexpr std::array keys{"baseColorTexture", "metallicRoughnessTexture", "normalTexture", "occlusionTexture",
                              "emissiveTexture"};
    const Texture& texture = material.maps[slot];
    if (!isTextureUsable(texture, vertices)) return;
    writeTextureInfo(out.key(keys[slot]).beginObject(), texture, isAnimated(material));
    if (slot == Material::NormalMap && material.normalScale != 1) out.key("scale").number(material.normalScale);
    if (slot == Material::OcclusionMap && material.occlusionStrength != 1)
        out.key("strength").number(material.occlusionStrength);

    out.endObject();
}

std::size_t GltfWriter::addMaterial(const Material& material, const Vertices& vertices)
{
    JsonWriter out;
    out.beginObject();
    if (!material.name.empty()) out.key("name").string(material.name);
    out.key("pbrMetallicRoughness").beginObject().key("baseColorFactor").floats(material.baseColor);
    out.key("metallicFactor").number(material.metallic).key("roughnessFactor").number(material.roughness);
    for (const auto slot : {Material::BaseColorMap, Material::MetallicRoughnessMap})
        writeMap(out, material, slot, vertices);
    out.endObject();
    for (const auto slot : {Material::NormalMap, Material::OcclusionMap, Material::EmissiveMap})
        writeMap(out, material, slot, vertices);

    const bool isEmissive = material.emissive != glm::vec3{0};
    if (isEmissive) out.key("emissiveFactor").floats(material.emissive);
    if (material.alphaMode == AlphaMode::Mask)
        out.key("alphaMode").string("MASK").key("alphaCutoff").number(material.alphaCutoff);
    if (material.alphaMode == AlphaMode::Blend) out.key("alphaMode").string("BLEND");
    if (material.doubleSided) out.key("doubleSided").boolean(true);
    JsonWriter extensions;
    if (material.unlit)
        extensions.key(use("KHR_materials_unlit")).raw("{}");
    else if ((isEmissive && material.emissiveStrength != 1) || isAnimated(material))
        extensions.key(use("KHR_materials_emissive_strength"))
            .beginObject()
            .key("emissiveStrength")
            .number(material.emissiveStrength)
            .endObject();
    if (material.sourceData) {
        for (const auto& [name, value] : material.sourceData->extensions)
            writeExtensionValue(extensions, value, use(name), material, vertices);
        writeExtras(out, material.sourceData->extras);
    }
    if (!extensions.text().empty()) out.key("extensions").beginObject().raw(extensions.text()).endObject();
    if (!isAnimated(material)) return m_materials.intern(out.endObject().take());

    const auto [entry, isNew] = m_animatedTexts.try_emplace({material.sourceData.get(), out.endObject().take()});
    if (isNew) {
        entry->second = m_materials.append(entry->first.second);
        m_animatedMaterials[material.sourceData.get()].insert(entry->second);
    }
    return entry->second;
}

} // namespace diorama
