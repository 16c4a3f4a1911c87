#pragma once

#include "model/assets/GltfExtensionData.h"
#include "serialization/import/gltf/GltfFile.h"

#include <cstring>

namespace diorama {

/// An accessor's elements as floats, `width` per element. A narrower element is padded with ones.
[[nodiscard]] std::vector<float> readAccessorFloats(GltfFile& gltf, Json index, std::size_t width);

/// A buffer without values that has the accessor's component count and integer flag.
[[nodiscard]] AttributeBuffer getLayout(Json accessor);
/// Reads elements at the accessor's width. Throws for a non-finite number.
[[nodiscard]] AttributeBuffer readAccessorStream(GltfFile& gltf, Json index);
/// The last row of each is that of an affine matrix.
[[nodiscard]] std::vector<glm::mat4> readAccessorMatrices(GltfFile& gltf, Json index);
void requireFinite(Json location, std::span<const float> values);
[[nodiscard]] std::vector<std::uint32_t> readAccessorIndices(GltfFile& gltf, Json index);

template <class Vector> [[nodiscard]] std::vector<Vector> toVectors(std::span<const float> floats)
{
    std::vector<Vector> vectors(floats.size() / Vector::length());
    if (!vectors.empty()) std::memcpy(&vectors.front().x, floats.data(), floats.size_bytes());
    return vectors;
}

} // namespace diorama
