#pragma once

#include "model/assets/GltfExtensionData.h"
#include "model/assets/Mesh.h"

namespace diorama {

/// The elements of `source` at `indices`; empty if `source` is.
template <class T>
[[nodiscard]] std::vector<T> selectElements(const std::vector<T>& source, std::span<const std::uint32_t> indices)
{
    std::vector<T> result(source.empty() ? 0 : indices.size());
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = source[indices[i]];
    return result;
}

/// The vertices of `source` at `vertexIndices`, without any faces.
[[nodiscard]] Vertices selectVertices(const Vertices& source, std::span<const std::uint32_t> vertexIndices);

/// `mesh`, with UVs for each triangle primitive that has none: its positions projected along the axis that each face
/// points along, so that the texture spans the longest side of the mesh once. The result is cached.
[[nodiscard]] MeshPtr addBoxProjectedUvs(const MeshPtr& mesh);

} // namespace diorama
