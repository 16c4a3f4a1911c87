#include "serialization/import/fbx/FbxGeometry.h"

#include "model/assets/MeshEditing.h"
#include "model/core/Result.h"
#include "model/math/Color.h"
#include "serialization/import/common/MeshDeformation.h"

#include <algorithm>
#include <assimp/mesh.h>
#include <meshoptimizer.h>
#include <ranges>

namespace diorama {
namespace {

/// The last index of each polygon is stored as its complement.
std::uint32_t toControlPoint(double index)
{
    return static_cast<std::uint32_t>(std::min(index < 0 ? -index - 1 : index, 4e9));
}

std::size_t countControlPoints(std::span<const double> polygonIndices)
{
    return polygonIndices.empty()
               ? 0
               : std::size_t{std::ranges::max(polygonIndices | std::views::transform(toControlPoint))} + 1;
}

glm::vec3 toVector(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
float toFinite(float value) { return std::isfinite(value) ? value : 0; }

/// Returns the first of each set of equal vertices, and sets `remap` to the index among those for each vertex.
std::vector<std::uint32_t> findDistinctVertices(const FbxGeometryPart& part, std::vector<std::uint32_t>& remap)
{
    const aiMesh& mesh = *part.mesh;
    std::vector<meshopt_Stream> streams;
    const auto addStream = [&](const auto* data) {
        if (data) streams.push_back({data, sizeof *data, sizeof *data});
    };
    addStream(mesh.mVertices);
    addStream(mesh.mNormals);
    addStream(mesh.mColors[0]);
    addStream(part.controlPoints.empty() ? nullptr : part.controlPoints.data());
    std::ranges::for_each(mesh.mTextureCoords, addStream);
    remap.resize(mesh.mNumVertices);
    // The library requires whole triangles.
    auto indices = std::views::iota(0U, mesh.mNumVertices) | std::ranges::to<std::vector>();
    indices.resize((indices.size() + 2) / 3 * 3);
    std::vector<std::uint32_t> distinct(meshopt_generateVertexRemapMulti(remap.data(), indices.data(), indices.size(),
                                                                         remap.size(), streams.data(), streams.size()));
    for (std::uint32_t index = mesh.mNumVertices; index-- > 0;)
        distinct[remap[index]] = index;
    return distinct;
}

Vertices readVertices(const aiMesh& mesh, std::span<const std::uint32_t> indices, const glm::dmat4& matrix)
{
    const glm::dmat3 normalMatrix = glm::transpose(glm::inverse(glm::dmat3{matrix}));
    Vertices vertices;
    vertices.texCoords.resize(mesh.GetNumUVChannels());
    for (const std::uint32_t index : indices) {
        const glm::vec3& position =
            vertices.positions.emplace_back(matrix * glm::dvec4{toVector(mesh.mVertices[index]), 1});
        if (!std::isfinite(position.x + position.y + position.z))
            throw Error{TranslatableString::tr("contains a number that is not finite")};
        if (mesh.mNormals)
            vertices.normals.push_back(
                normalizeOr(normalMatrix * glm::dvec3{toVector(mesh.mNormals[index])}, {0, 1, 0}));
        if (const aiColor4D* color = mesh.mColors[0] ? &mesh.mColors[0][index] : nullptr)
            vertices.colors.push_back(
                toLinear({toFinite(color->r), toFinite(color->g), toFinite(color->b), toFinite(color->a)}));
        for (std::size_t set = 0; set < vertices.texCoords.size(); ++set)
            vertices.texCoords[set].emplace_back(toFinite(mesh.mTextureCoords[set][index].x),
                                                 1 - toFinite(mesh.mTextureCoords[set][index].y));
    }
    return vertices;
}

AttributeBufferMap createSkinAttributes(const FbxDeformers& deformers, std::span<const std::uint32_t> controlPoints,
                                        std::vector<std::uint32_t>& joints)
{
    const std::vector<FbxDeformers::Influence> unweighted{{static_cast<std::uint32_t>(deformers.joints.size()), 1}};
    const auto getInfluences = [&](std::uint32_t point) -> const auto& {
        return deformers.influences[point].empty() ? unweighted : deformers.influences[point];
    };
    std::map<std::uint32_t, float> jointIndices;
    std::size_t maxCount = 0;
    for (const std::uint32_t point : controlPoints) {
        maxCount = std::max(maxCount, getInfluences(point).size());
        for (const FbxDeformers::Influence& influence : getInfluences(point))
            jointIndices.emplace(influence.joint, 0);
    }
    for (auto& [joint, index] : jointIndices) {
        index = static_cast<float>(joints.size());
        joints.push_back(joint);
    }
    AttributeBufferMap attributes;
    for (std::size_t first = 0; first < maxCount; first += 4) {
        AttributeBuffer& indices = attributes["JOINTS_" + std::to_string(first / 4)] = {4, {}, true};
        AttributeBuffer& weights = attributes["WEIGHTS_" + std::to_string(first / 4)] = {4};
        for (const std::uint32_t point : controlPoints) {
            const auto& influences = getInfluences(point);
            for (std::size_t slot = first; slot < first + 4; ++slot) {
                indices.values.push_back(slot < influences.size() ? jointIndices[influences[slot].joint] : 0);
                weights.values.push_back(slot < influences.size() ? influences[slot].weight : 0);
            }
        }
    }
    normalizeWeights(attributes);
    return attributes;
}

AttributeBuffer createOffsets(std::span<const glm::vec3> offsets, std::span<const std::uint32_t> controlPoints,
                              const glm::mat3& matrix)
{
    AttributeBuffer buffer{3};
    for (const std::uint32_t point : controlPoints) {
        const glm::vec3 offset = matrix * offsets[point];
        buffer.values.insert(buffer.values.end(), {toFinite(offset.x), toFinite(offset.y), toFinite(offset.z)});
    }
    return buffer;
}

} // namespace

FbxGeometry::FbxGeometry(const FbxObject& object, std::span<const aiMesh* const> meshes)
    : m_polygonIndices{object.findChild("Deformer") ? (*object.element)["PolygonVertexIndex"].readArray()
                                                    : std::vector<double>{}},
      m_deformers{object, countControlPoints(m_polygonIndices)}
{
    for (const FbxElement& layer : object.element->children)
        if (layer.name == "LayerElementUV") m_uvSetNames.push_back(layer["Name"].getString());

    // Assimp splits by material slot, in the order in which the polygons first use them.
    const FbxElement& materialLayer = (*object.element)["LayerElementMaterial"];
    std::vector<double> slots = materialLayer["Materials"].readArray();
    if (slots.empty() || meshes.size() == 1 || materialLayer["MappingInformationType"].getString() == "AllSame")
        slots.resize(1);
    std::map<double, std::size_t> partIndices;
    for (const double slot : slots)
        if (m_parts.size() < meshes.size() && partIndices.try_emplace(slot, m_parts.size()).second)
            m_parts.push_back({meshes[m_parts.size()], static_cast<std::size_t>(std::clamp(slot, 0.0, 1e9))});
    if (m_deformers.empty() || m_parts.empty()) return;
    for (std::size_t polygon = 0; const double index : m_polygonIndices) {
        m_parts[partIndices[slots[std::min(polygon, slots.size() - 1)]]].controlPoints.push_back(toControlPoint(index));
        if (index < 0) ++polygon;
    }
    m_polygonIndices = {};
    for (const FbxGeometryPart& part : m_parts)
        if (part.controlPoints.size() != part.mesh->mNumVertices)
            throw Error{TranslatableString::tr("the polygons of \"%1\" do not match its materials").arg(object.name)};
}

FbxPrimitives FbxGeometry::readPrimitives(const FbxGeometryPart& part, const glm::dmat4& matrix) const
{
    std::vector<std::uint32_t> remap;
    const std::vector<std::uint32_t> distinct = findDistinctVertices(part, remap);
    const std::vector<std::uint32_t> controlPoints = selectElements(part.controlPoints, distinct);
    FbxPrimitives result;
    BindPoseGeometry bindPose;
    if (!m_deformers.joints.empty())
        bindPose.attributes = createSkinAttributes(m_deformers, controlPoints, result.joints);
    const glm::dmat3 linear{matrix};
    const glm::mat3 normalMatrix{glm::transpose(glm::inverse(linear)) * std::cbrt(std::abs(glm::determinant(linear)))};
    for (const FbxDeformers::Target& target : m_deformers.targets) {
        AttributeBufferMap& offsets = bindPose.targets.emplace_back();
        offsets["POSITION"] = createOffsets(target.positionOffsets, controlPoints, linear);
        if (!target.normalOffsets.empty() && part.mesh->mNormals)
            offsets["NORMAL"] = createOffsets(target.normalOffsets, controlPoints, normalMatrix);
    }
    for (const Topology topology : {Topology::Triangles, Topology::Lines, Topology::Points}) {
        std::vector<std::uint32_t> indices;
        for (const aiFace& face : std::span{part.mesh->mFaces, part.mesh->mNumFaces})
            for (unsigned corner = 0;
                 face.mNumIndices == static_cast<unsigned>(topology) + 1 && corner < face.mNumIndices; ++corner)
                indices.push_back(remap[face.mIndices[corner]]);
        if (indices.empty()) continue;
        if (glm::determinant(linear) < 0) std::ranges::reverse(indices);
        Vertices vertices = readVertices(*part.mesh, distinct, matrix);
        vertices.topology = topology;
        vertices.indices = std::move(indices);
        bindPose.geometry = std::make_shared<Geometry>(std::move(vertices));
        result.bindPoses.push_back(std::make_shared<BindPoseGeometry>(bindPose));
    }
    return result;
}

} // namespace diorama
