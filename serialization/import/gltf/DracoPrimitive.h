#pragma once

#include "serialization/import/gltf/GltfFile.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace diorama {

/// A primitive that is stored with KHR_draco_mesh_compression, decoded.
class DracoPrimitive {
public:
    DracoPrimitive(GltfFile& gltf, Json extension);
    ~DracoPrimitive();

    [[nodiscard]] bool hasAttribute(const char* attribute) const { return bool{m_extension["attributes"][attribute]}; }
    /// As `readAccessorFloats`. `accessor` specifies whether integers are normalized.
    [[nodiscard]] std::vector<float> readFloats(const char* attribute, Json accessor, std::size_t width) const;
    [[nodiscard]] std::vector<std::uint32_t> readTriangles() const;

private:
    Json m_extension;
    std::unique_ptr<draco::Mesh> m_mesh;
};

} // namespace diorama
