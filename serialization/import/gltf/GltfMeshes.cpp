#include "serialization/import/gltf/GltfMeshes.h"

#include "model/core/Progress.h"
#include "serialization/import/common/MeshDeformation.h"
#include "serialization/import/gltf/DracoPrimitive.h"
#include "serialization/import/gltf/GltfAccessors.h"
#include "serialization/import/gltf/GltfMaterials.h"
#include "serialization/json/JsonWriter.h"

#include <numeric>
#include <set>

namespace diorama {
namespace {

enum GltfMode : std::uint8_t {
    PointList,
    LineList,
    LineLoop,
    LineStrip,
    TriangleList,
    TriangleStrip,
    TriangleFan,
    ModeCount
};

/// Converts strips, loops and fans to index lists.
std::vector<std::uint32_t> toIndexList(std::vector<std::uint32_t> in, std::size_t mode)
{
    if (mode == LineList) in.resize(in.size() / 2 * 2);
    if (mode == TriangleList) in.resize(in.size() / 3 * 3);
    if (mode == PointList || mode == LineList || mode == TriangleList) return in;
    if (mode == LineLoop && in.size() > 1) in.push_back(in.front());
    std::vector<std::uint32_t> out;
    for (std::size_t i = 1; i < in.size(); ++i) {
        if (mode < TriangleList)
            out.insert(out.end(), {in[i - 1], in[i]});
        else if (i < 2)
            continue;
        else if (mode == TriangleFan)
            out.insert(out.end(), {in[i - 1], in[i], in[0]});
        else
            out.insert(out.end(), {in[i - 2], in[i - 1 + i % 2], in[i - i % 2]});
    }
    return out;
}

class GeometryReader {
public:
    GeometryReader(GltfFile& gltf, Json primitive) : m_gltf{gltf}, m_primitive{primitive}
    {
        if (const Json compression = primitive["extensions"]["KHR_draco_mesh_compression"])
            m_draco.emplace(gltf, compression);
    }

    BindPoseGeometry read()
    {
        BindPoseGeometry bindPose{std::make_shared<Geometry>(vertices())};
        for (const Json index : m_primitive["attributes"].members()) {
            const std::string_view name = index.key();
            const bool isSkinAttribute = name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_");
            if (isSkinAttribute || name.starts_with('_') || (name.starts_with("COLOR_") && name != "COLOR_0"))
                bindPose.attributes.emplace(name, readStream(index, isSkinAttribute ? 4 : 0, true));
        }
        normalizeWeights(bindPose.attributes);
        for (const Json target : m_primitive["targets"].items()) {
            AttributeBufferMap& deltas = bindPose.targets.emplace_back();
            for (const Json index : target.members()) {
                const bool dropped = index.key() == "TANGENT" && bindPose.geometry->vertices().tangents.empty();
                if (!dropped && m_primitive["attributes"][std::string{index.key()}.c_str()])
                    deltas.emplace(index.key(), readStream(index, 0, false));
            }
            if (deltas.empty()) deltas["POSITION"] = {3, std::vector<float>(*m_vertexCount * 3)};
        }
        return bindPose;
    }

private:
    Vertices vertices()
    {
        Vertices v;
        v.positions = readAttribute<glm::vec3>("POSITION");
        v.normals = readAttribute<glm::vec3>("NORMAL");
        if (!v.normals.empty()) v.tangents = readAttribute<glm::vec4>("TANGENT");
        v.colors = readAttribute<glm::vec4>("COLOR_0");
        for (auto set = readAttribute<glm::vec2>("TEXCOORD_0"); !set.empty();
             set = readAttribute<glm::vec2>("TEXCOORD_" + std::to_string(v.texCoords.size())))
            v.texCoords.push_back(std::move(set));
        for (glm::vec3& normal : v.normals)
            normal = normalizeOr(normal, {0, 1, 0});
        for (glm::vec4& tangent : v.tangents)
            tangent = {normalizeOr(tangent, {1, 0, 0}), tangent.w < 0 ? -1 : 1};
        for (glm::vec4& color : v.colors)
            color = glm::clamp(color, 0.0F, 1.0F);

        std::size_t mode = m_primitive["mode"] ? m_primitive["mode"].index(ModeCount) : std::size_t{TriangleList};
        if (m_draco) {
            v.indices = m_draco->readTriangles();
            mode = TriangleList;
        } else if (m_primitive["indices"]) {
            v.indices = readAccessorIndices(m_gltf, m_primitive["indices"]);
        } else {
            v.indices.resize(v.positions.size());
            std::ranges::iota(v.indices, 0U);
        }
        if (!v.indices.empty() && std::ranges::max(v.indices) >= v.positions.size())
            m_primitive["indices"].fail(
                TranslatableString::tr("the vertex index %1 is out of range; there are %2 vertices")
                    .arg(std::ranges::max(v.indices), v.positions.size()));
        v.indices = toIndexList(std::move(v.indices), mode);
        if (mode < TriangleList) v.topology = mode == PointList ? Topology::Points : Topology::Lines;
        return v;
    }

    /// A `width` of 0 selects the accessor's width.
    AttributeBuffer readStream(Json index, std::size_t width, bool mayBeCompressed)
    {
        const Json accessor = m_gltf.at("accessors", index);
        const std::string name{index.key()};
        AttributeBuffer result = getLayout(accessor);
        if (width > 0) result.width = width;
        result.values = mayBeCompressed && m_draco && m_draco->hasAttribute(name.c_str())
                            ? m_draco->readFloats(name.c_str(), accessor, result.width)
                            : readAccessorFloats(m_gltf, index, result.width);
        requireFinite(index, result.values);
        if (!m_vertexCount) m_vertexCount = result.count();
        if (result.count() != *m_vertexCount)
            index.fail(TranslatableString::tr("has %1 elements, but there are %2 vertices")
                           .arg(result.count(), *m_vertexCount));
        return result;
    }

    template <class Vector> std::vector<Vector> readAttribute(const std::string& name)
    {
        const Json index = m_primitive["attributes"][name.c_str()];
        return index ? toVectors<Vector>(readStream(index, Vector::length(), true).values) : std::vector<Vector>{};
    }

    GltfFile& m_gltf;
    Json m_primitive;
    std::optional<DracoPrimitive> m_draco;
    std::optional<std::size_t> m_vertexCount;
};

/// Primitives with the same signature draw the same vertices.
std::string computeGeometrySignature(Json primitive)
{
    JsonWriter signature;
    for (const char* key : {"attributes", "indices", "mode", "targets"})
        signature.value(primitive[key].valueOrNull());
    if (const Json compression = primitive["extensions"]["KHR_draco_mesh_compression"])
        signature.value(compression.toValue());
    return signature.take();
}

PrimitiveSourceData getSourceData(Json primitive, std::shared_ptr<const BindPoseGeometry> bindPose,
                                  const GltfMaterials& materials, std::span<const Json> variants)
{
    PrimitiveSourceData sourceData{std::move(bindPose), {}, primitive["extras"].valueOrNull()};
    for (const Json mapping : primitive["extensions"]["KHR_materials_variants"]["mappings"].items()) {
        for (const Json variant : mapping["variants"].items())
            sourceData.variants.emplace_back(variants[variant.index(variants.size())]["name"].string(),
                                             materials[mapping["material"].index(materials.size())]);
    }
    return sourceData;
}

MeshDeformationData getSourceData(GltfFile& gltf, Json mesh)
{
    MeshDeformationData sourceData{getForeignExtras(mesh)};
    for (const Json weight : mesh["weights"].items())
        sourceData.weights.push_back(weight.floatOr(0));
    // A Diorama asset file has no nodes, so it stores a skin with its mesh.
    if (const Json skin = getDioramaExtras(mesh)["skin"]) {
        sourceData.skin = {std::string{skin["name"].string()}, skin["serial"].index(),
                           readAccessorMatrices(gltf, skin["inverseBindMatrices"]),
                           readAccessorMatrices(gltf, skin["pose"])};
        sourceData.skin->inverseBinds.resize(sourceData.skin->pose.size(), glm::mat4{1});
    }
    return sourceData;
}

} // namespace

void readGltfMeshes(GltfFile& gltf, const GltfMaterials& materials, ModelBuilder& builder)
{
    const std::vector<Json> variants = gltf.rootValue()["extensions"]["KHR_materials_variants"]["variants"].list();
    std::map<std::string, std::shared_ptr<const BindPoseGeometry>> geometries;
    for (const Json mesh : gltf.list("meshes")) {
        std::vector<Primitive> primitives;
        for (const Json primitive : mesh["primitives"].items()) {
            if (!primitive["attributes"]["POSITION"]) continue;
            Progress::report(static_cast<double>(builder.meshCount()) /
                             static_cast<double>(gltf.list("meshes").size()));
            std::shared_ptr<const BindPoseGeometry>& bindPose = geometries[computeGeometrySignature(primitive)];
            if (!bindPose) bindPose = std::make_shared<BindPoseGeometry>(GeometryReader{gltf, primitive}.read());
            if (bindPose->geometry->bounds().empty()) continue;

            PrimitiveSourceData sourceData = getSourceData(primitive, bindPose, materials, variants);
            const bool hasOnlyGeometry = bindPose->attributes.empty() && bindPose->targets.empty() &&
                                         sourceData.variants.empty() && sourceData.extras.isNull();
            const Json material = primitive["material"];
            primitives.push_back(
                {bindPose->geometry, material ? materials[material.index(materials.size())] : nullptr,
                 hasOnlyGeometry ? nullptr : std::make_shared<PrimitiveSourceData>(std::move(sourceData))});
        }
        const std::string name{mesh["name"].stringOr({})};
        MeshDeformationData sourceData = getSourceData(gltf, mesh);
        mesh.runWithErrorLocation([&] { builder.addMesh(name, std::move(primitives), std::move(sourceData)); });
    }
}

} // namespace diorama
