#include "serialization/level/CoreAssetCodecs.h"

#include "model/scene/MaterialComponent.h"
#include "serialization/level/LevelAssets.h"
#include "serialization/scene/NodeWriter.h"

namespace diorama {

namespace {

void writeMeshMaterial(LevelAssetWriter& level, JsonWriter& out, const Material& m)
{
    out.beginObject()
        .key("name")
        .string(m.name)
        .key("baseColor")
        .floats(m.baseColor)
        .key("emissive")
        .floats(glm::vec4{m.emissive, m.emissiveStrength});
    out.key("surface")
        .floats(glm::vec4{m.metallic, m.roughness, m.normalScale, m.occlusionStrength})
        .key("alphaMode")
        .integer(static_cast<int>(m.alphaMode));
    out.key("alphaCutoff")
        .number(m.alphaCutoff)
        .key("doubleSided")
        .boolean(m.doubleSided)
        .key("unlit")
        .boolean(m.unlit)
        .key("maps")
        .beginArray();
    for (const Texture& map : m.maps) {
        out.beginObject();
        if (map.image) out.key("image").integer(level.addImage(map.image));
        out.key("sampler")
            .floats(glm::vec4{map.sampler.magFilter, map.sampler.minFilter, map.sampler.wrapS, map.sampler.wrapT})
            .key("texCoord")
            .integer(map.texCoord);
        out.key("offset")
            .floats(map.offset)
            .key("rotation")
            .number(map.rotation)
            .key("scale")
            .floats(map.scale)
            .endObject();
    }
    out.endArray().endObject();
}

std::shared_ptr<const Material> readMeshMaterial(const LevelAssetReader& level, Json json)
{
    if (!json) return nullptr;
    const glm::vec4 emissive = json["emissive"].vectorOr(glm::vec4{0});
    const glm::vec4 surface = json["surface"].vectorOr(glm::vec4{1});
    Material m{std::string{json["name"].string()},
               json["baseColor"].vectorOr(glm::vec4{1}),
               surface.x,
               surface.y,
               emissive,
               emissive.w,
               surface.z,
               surface.w,
               static_cast<AlphaMode>(json["alphaMode"].index(3)),
               json["alphaCutoff"].floatOr(0),
               json["doubleSided"].boolean(),
               json["unlit"].boolean(),
               {}};
    const std::vector<Json> maps = json["maps"].list();
    LevelAssetReader::require(maps.size() == m.maps.size(), json);
    std::ranges::transform(maps, m.maps.begin(), [&level](Json map) {
        const glm::ivec4 sampler{glm::clamp(map["sampler"].vectorOr(glm::vec4{0}), 0.0F, 65535.0F)};
        return Texture{level.getImage(map["image"]),
                       {},
                       {sampler.x, sampler.y, sampler.z, sampler.w},
                       map["texCoord"].index(),
                       map["offset"].vectorOr(glm::vec2{0}),
                       map["rotation"].floatOr(0),
                       map["scale"].vectorOr(glm::vec2{1})};
    });
    return std::make_shared<Material>(std::move(m));
}

void writeMeshAsset(LevelAssetWriter& level, JsonWriter& out, const AssetPtr& asset)
{
    const Mesh& mesh = *static_cast<const Mesh*>(asset.get());
    out.beginObject().key("name").string(mesh.name).key("primitives").beginArray();
    for (const Primitive& primitive : mesh.primitives) {
        out.beginObject().key("geometry").integer(level.addGeometry(primitive.geometry));
        if (primitive.material) writeMeshMaterial(level, out.key("material"), *primitive.material);
        out.endObject();
    }
    out.endArray().endObject();
}

AssetPtr readMeshAsset(const LevelAssetReader& level, Json json)
{
    std::vector<Primitive> primitives;
    for (const Json primitive : json["primitives"].items())
        primitives.push_back(
            {level.getGeometry(primitive["geometry"]), readMeshMaterial(level, primitive["material"])});
    LevelAssetReader::require(!primitives.empty(), json);
    return std::make_shared<Mesh>(std::string{json["name"].string()}, std::move(primitives));
}

void writeMaterialAsset(LevelAssetWriter& level, JsonWriter& out, const AssetPtr& asset)
{
    MaterialComponent component;
    component.setMaterial(*static_cast<const MaterialOverrides*>(asset.get()));
    writeComponent(out, component);
    for (const std::optional<AssetRef>& map : {component.material().texture, component.material().normalMap})
        level.addAsset(imageAssets, map.value_or(AssetRef{}));
}

AssetPtr readMaterialAsset(const LevelAssetReader& /*level*/, Json json)
{
    MaterialComponent component;
    for (const Property& property : component.type().properties)
        if (const Json value = json[property.key.c_str()])
            property.set(component, value.check(property.type.accept(value.toValue())));
    return std::make_shared<MaterialOverrides>(component.material());
}

void writeImageAsset(LevelAssetWriter& level, JsonWriter& out, const AssetPtr& asset)
{
    out.integer(level.addImage(std::static_pointer_cast<const Image>(asset)));
}

AssetPtr readImageAsset(const LevelAssetReader& level, Json json) { return level.getImage(json); }

} // namespace

void registerCoreAssetCodecs(AssetRegistry& registry)
{
    registry.addCodec({&meshAssets, writeMeshAsset, readMeshAsset});
    registry.addCodec({&materialAssets, writeMaterialAsset, readMaterialAsset});
    registry.addCodec({&imageAssets, writeImageAsset, readImageAsset});
    registry.addCodec({&alphaAssets, writeImageAsset, readImageAsset});
}

} // namespace diorama
