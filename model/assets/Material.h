#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <string>

namespace diorama {

struct MaterialExtensionData;

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// A PNG, JPEG or WebP file, kept encoded since only rendering needs its pixels; or an alpha-only image whose colour is
/// white.
struct Image {
    std::string mimeType{};
    std::string bytes{};
    glm::ivec2 size{0};
    std::string alpha{};                     ///< a byte for each pixel, from the top row down
    std::string name{};                      ///< the file name, or the image's name in a model
    AlphaMode alphaMode = AlphaMode::Opaque; ///< in a level only; see `AssetSource::classifyAlpha`
};

/// Filters and wrap modes, as OpenGL constants. A filter of 0 selects the renderer's default.
struct Sampler {
    static constexpr int repeat = 10497;
    static constexpr int clampToEdge = 33071;
    static constexpr int nearest = 9728;
    static constexpr int linear = 9729;
    static constexpr int nearestMipmapLinear = 9986;
    static constexpr int linearMipmapLinear = 9987;

    int magFilter = 0;
    int minFilter = 0;
    int wrapS = repeat;
    int wrapT = repeat;

    auto operator<=>(const Sampler&) const = default;
};

struct Texture {
    std::shared_ptr<const Image> image; ///< null for none
    std::string problem;                ///< the error, if the model's image failed to load
    Sampler sampler;
    std::size_t texCoord = 0;
    glm::vec2 offset{0};
    float rotation = 0;
    glm::vec2 scale{1};
};

/// glTF's metallic-roughness material, with its defaults. Colours are linear.
struct Material {
    enum Map : std::uint8_t { BaseColorMap, MetallicRoughnessMap, NormalMap, OcclusionMap, EmissiveMap, MapCount };

    std::string name;
    glm::vec4 baseColor{1};
    float metallic = 1;
    float roughness = 1;
    glm::vec3 emissive{0};
    float emissiveStrength = 1;
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;
    std::array<Texture, MapCount> maps;
    std::shared_ptr<const MaterialExtensionData> sourceData{};
};

} // namespace diorama
