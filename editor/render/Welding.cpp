#include "editor/render/Welding.h"

#include <map>
#include <meshoptimizer.h>

namespace diorama {

namespace {

bool isFlatShaded(const Vertices& vertices)
{
    if (vertices.topology != Topology::Triangles || vertices.normals.empty() || !vertices.tangents.empty())
        return false;
    for (std::size_t first = 0; first < vertices.indices.size(); first += 3) {
        const auto getCorner = [&](std::size_t i) { return vertices.positions[vertices.indices[first + i]]; };
        const glm::vec3 faceNormal =
            glm::normalize(glm::cross(getCorner(1) - getCorner(0), getCorner(2) - getCorner(0)));
        for (std::size_t i = 0; i < 3; ++i)
            if (glm::dot(faceNormal, vertices.normals[vertices.indices[first + i]]) < 0.9999F) return false;
    }
    return true;
}

template <class Visit> void forEachAttribute(Vertices& vertices, const Visit& visit)
{
    const auto visitIfPresent = [&](auto& values) {
        if (!values.empty()) visit(values);
    };
    visitIfPresent(vertices.positions);
    visitIfPresent(vertices.normals);
    visitIfPresent(vertices.tangents);
    visitIfPresent(vertices.colors);
    std::ranges::for_each(vertices.texCoords, visitIfPresent);
}

Vertices weldVertices(const Vertices& source, bool textured)
{
    Vertices result{.positions = source.positions,
                    .normals = {},
                    .tangents = {},
                    .texCoords = textured ? source.texCoords : decltype(source.texCoords){},
                    .colors = source.colors,
                    .indices = source.indices};
    constexpr std::size_t maxUvSetCount = 12; // meshoptimizer takes 16 streams
    result.texCoords.resize(std::min(result.texCoords.size(), maxUvSetCount));
    std::vector<meshopt_Stream> streams;
    forEachAttribute(
        result, [&](const auto& values) { streams.push_back({values.data(), sizeof values[0], sizeof values[0]}); });
    std::vector<unsigned> remapTable(source.positions.size());
    const std::size_t count =
        meshopt_generateVertexRemapMulti(remapTable.data(), source.indices.data(), source.indices.size(),
                                         remapTable.size(), streams.data(), streams.size());
    meshopt_remapIndexBuffer(result.indices.data(), source.indices.data(), source.indices.size(), remapTable.data());
    remapVertices(result, remapTable, count);
    return result;
}

} // namespace

void remapVertices(Vertices& vertices, std::span<const unsigned> remapTable, std::size_t count)
{
    forEachAttribute(vertices, [&](auto& values) {
        meshopt_remapVertexBuffer(values.data(), values.data(), values.size(), sizeof values[0], remapTable.data());
        values.resize(count);
    });
}

std::shared_ptr<const Geometry> getWeldedGeometry(const std::shared_ptr<const Geometry>& source, bool textured)
{
    struct Entry {
        std::weak_ptr<const Geometry> source;
        std::weak_ptr<const Geometry> result;
    };
    static std::map<std::pair<const Geometry*, bool>, Entry> cache;
    Entry& entry = cache[{source.get(), textured}];
    if (auto shared = entry.result.lock(); shared && !entry.source.expired()) return shared;
    auto result = isFlatShaded(source->vertices())
                      ? std::make_shared<const Geometry>(weldVertices(source->vertices(), textured))
                      : source;
    entry = {source, result};
    return result;
}

} // namespace diorama
