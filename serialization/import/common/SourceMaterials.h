#pragma once

#include "serialization/import/common/ExternalFileResolver.h"
#include "serialization/import/common/ModelBuilder.h"

namespace diorama {

/// A texture of an OBJ or FBX file.
struct SourceTexture {
    std::string path{};               ///< as the file has it; empty for no texture
    std::string_view embeddedBytes{}; ///< empty if the image is in another file
    Texture settings{};               ///< all but the image

    /// From a transform of UVs whose origin is at the bottom left: scaled, rotated anticlockwise, then offset.
    void setUvTransform(const glm::vec2& offset, float radians, const glm::vec2& scale);
};

/// A material of an OBJ or FBX file. In these formats a map replaces a value, while in glTF the two are multiplied.
struct SourceMaterial {
    /// A Bump image is a height map if it is grey, else a normal map.
    enum Slot : std::uint8_t {
        BaseColor,
        Normal,
        Emissive,
        Opacity,
        Bump,
        Roughness,
        Glossiness,
        Metallic,
        Occlusion,
        Specular,
        SlotCount
    };

    Material values{};        ///< without maps. `emissive` may exceed 1
    float emissiveFactor = 1; ///< multiplies the emissive colour, or its map
    std::array<SourceTexture, SlotCount> textures{};
    std::vector<std::string> unsupportedMaps{};
};

/// Finds the images, and packs them into the channels that glTF expects. Adds notes to `builder`.
[[nodiscard]] std::vector<std::shared_ptr<const Material>> convertMaterials(std::span<const SourceMaterial> sources,
                                                                            const ExternalFileResolver& fileResolver,
                                                                            ModelBuilder& builder);

} // namespace diorama
