#include "model/assets/MeshEditing.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>

namespace diorama {
namespace {

bool lacksUvs(const Primitive& primitive)
{
    const Vertices& vertices = primitive.geometry->vertices();
    return vertices.topology == Topology::Triangles && vertices.texCoords.empty();
}

/// The sides are +X, -X, +Y, -Y, +Z and -Z. Seen from outside, no side is mirrored, and the vertical ones are upright.
glm::vec2 projectOnSide(const glm::vec3& position, unsigned side)
{
    const float sign = side % 2 == 0 ? 1 : -1;
    if (side / 2 == 0) return {-sign * position.z, -position.y};
    return side / 2 == 1 ? glm::vec2{position.x, sign * position.z} : glm::vec2{sign * position.x, -position.y};
}

void selectAttributes(AttributeBufferMap& attributes, std::span<const std::uint32_t> vertexIndices)
{
    for (AttributeBuffer& buffer : std::views::values(attributes)) {
        const std::vector<float> source = std::exchange(buffer.values, {});
        for (const std::uint32_t index : vertexIndices)
            buffer.values.append_range(std::span{source}.subspan(index * buffer.width, buffer.width));
    }
}

void projectPrimitive(Primitive& primitive, const BoundingBox& bounds)
{
    const float size = std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-20F});
    const Vertices& source =
        (primitive.sourceData ? primitive.sourceData->bindPose->geometry : primitive.geometry)->vertices();
    constexpr std::uint32_t unassigned = UINT32_MAX;
    std::vector<std::uint32_t> indexBySide(source.positions.size() * 6, unassigned);
    std::vector<std::uint32_t> sourceIndices;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec2> uvs;
    for (const auto triangle : source.indices | std::views::chunk(3)) {
        const glm::vec3 first = source.positions[triangle[0]];
        const glm::vec3 normal =
            glm::cross(source.positions[triangle[1]] - first, source.positions[triangle[2]] - first);
        const int axis = std::ranges::max({1, 0, 2}, {}, [&](int candidate) { return std::abs(normal[candidate]); });
        const auto side = static_cast<unsigned>(2 * axis + (normal[axis] < 0 ? 1 : 0));
        for (const std::uint32_t corner : triangle) {
            std::uint32_t& index = indexBySide[std::size_t{corner} * 6 + side];
            if (index == unassigned) {
                index = static_cast<std::uint32_t>(uvs.size());
                uvs.push_back(projectOnSide(source.positions[corner] - bounds.center(), side) / size + 0.5F);
                sourceIndices.push_back(corner);
            }
            indices.push_back(index);
        }
    }
    const auto rebuildGeometry = [&](const Geometry& geometry) {
        Vertices vertices = selectVertices(geometry.vertices(), sourceIndices);
        vertices.indices = indices;
        vertices.texCoords = {uvs};
        return std::make_shared<Geometry>(std::move(vertices));
    };
    primitive.geometry = rebuildGeometry(*primitive.geometry);
    if (!primitive.sourceData) return;
    const auto bindPose = std::make_shared<BindPoseGeometry>(*primitive.sourceData->bindPose);
    bindPose->geometry = rebuildGeometry(*bindPose->geometry);
    selectAttributes(bindPose->attributes, sourceIndices);
    for (AttributeBufferMap& target : bindPose->targets)
        selectAttributes(target, sourceIndices);
    primitive.sourceData =
        std::make_shared<PrimitiveSourceData>(bindPose, primitive.sourceData->variants, primitive.sourceData->extras);
}

} // namespace

Vertices selectVertices(const Vertices& source, std::span<const std::uint32_t> vertexIndices)
{
    Vertices result{source.topology,
                    selectElements(source.positions, vertexIndices),
                    selectElements(source.normals, vertexIndices),
                    selectElements(source.tangents, vertexIndices),
                    {},
                    selectElements(source.colors, vertexIndices),
                    {}};
    for (const std::vector<glm::vec2>& set : source.texCoords)
        result.texCoords.push_back(selectElements(set, vertexIndices));
    return result;
}

MeshPtr addBoxProjectedUvs(const MeshPtr& mesh)
{
    if (std::ranges::none_of(mesh->primitives, lacksUvs)) return mesh;
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Mesh>, MeshPtr, std::owner_less<>> cache;
    const std::scoped_lock lock{mutex};
    if (const auto cached = cache.find(mesh); cached != cache.end()) return cached->second;
    std::erase_if(cache, [](const auto& entry) { return entry.first.expired(); });
    std::vector<Primitive> primitives = mesh->primitives;
    for (Primitive& primitive : primitives)
        if (lacksUvs(primitive)) projectPrimitive(primitive, mesh->bounds);
    return cache[mesh] = std::make_shared<Mesh>(mesh->name, std::move(primitives), mesh->sourceData, mesh->copyright);
}

} // namespace diorama
