#include "editor/render/MeshLod.h"

#include "editor/render/Welding.h"
#include <meshoptimizer.h>

namespace diorama {

namespace {
Vertices compactVertices(std::vector<std::uint32_t> indices, Vertices vertices)
{
    std::vector<unsigned> remapTable(vertices.positions.size());
    const std::size_t count =
        meshopt_optimizeVertexFetchRemap(remapTable.data(), indices.data(), indices.size(), remapTable.size());
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remapTable.data());
    vertices.indices = std::move(indices);
    remapVertices(vertices, remapTable, count);
    return vertices;
}
/// Gives each triangle a face normal and the colour of its first vertex, as its vertices may come from unrelated faces.
Vertices createFacetedVertices(const std::vector<std::uint32_t>& indices, const Vertices& source)
{
    Vertices result;
    result.texCoords.resize(source.texCoords.size());
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::uint32_t* triangle = &indices[corner - corner % 3];
        const auto getPosition = [&](int i) { return source.positions[triangle[i]]; };
        const auto copyAttribute = [&](auto& to, const auto& from) {
            if (!from.empty()) to.push_back(from[triangle[0]]);
        };
        result.indices.push_back(static_cast<std::uint32_t>(corner));
        result.positions.push_back(source.positions[indices[corner]]);
        if (!source.normals.empty())
            result.normals.push_back(glm::cross(getPosition(1) - getPosition(0), getPosition(2) - getPosition(0)));
        copyAttribute(result.tangents, source.tangents);
        copyAttribute(result.colors, source.colors);
        for (std::size_t set = 0; set < source.texCoords.size(); ++set)
            copyAttribute(result.texCoords[set], source.texCoords[set]);
    }
    return result;
}
} // namespace

std::vector<MeshLod> createMeshLods(const std::shared_ptr<const Geometry>& source)
{
    std::vector<MeshLod> lods{{source}};
    if (source->vertices().topology != Topology::Triangles) return lods;
    for (const float error : {1.0F / 64, 1.0F / 24, 1.0F / 10, 1.0F / 4}) {
        const Vertices& finer = lods.back().geometry->vertices();
        const auto simplifyIndices = [&](const auto& simplify, std::size_t minReduction) {
            constexpr std::size_t minTriangleCount = 8;
            std::vector<std::uint32_t> indices(finer.indices.size());
            indices.resize(simplify(indices.data(), finer.indices.data(), indices.size(), &finer.positions[0].x,
                                    finer.positions.size(), sizeof(glm::vec3), 0, error - lods.back().error));
            if (indices.size() * minReduction > finer.indices.size() * 2 || indices.size() < 3 * minTriangleCount)
                indices.clear();
            return indices;
        };
        float resultError = 0;
        if (auto indices =
                simplifyIndices([&](auto... arguments) { return meshopt_simplify(arguments..., 0, &resultError); }, 3);
            !indices.empty())
            lods.push_back({std::make_shared<Geometry>(compactVertices(std::move(indices), finer)),
                            lods.back().error + resultError});
        else if (indices = simplifyIndices(
                     [](auto... arguments) { return meshopt_simplifySloppy(arguments..., nullptr); }, 4);
                 !indices.empty() && error > 1.0F / 32)
            lods.push_back({std::make_shared<Geometry>(createFacetedVertices(indices, finer)), error});
    }
    return lods;
}

} // namespace diorama
