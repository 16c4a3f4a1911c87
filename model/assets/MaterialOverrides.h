#pragma once

#include "model/assets/Material.h"
#include "model/values/AssetRef.h"

#include <optional>

namespace diorama {

class AssetSource;

/// Overrides of a mesh's materials. An unset field keeps each material's value. Colours are sRGB.
struct MaterialOverrides {
    enum class Alpha : std::uint8_t { Auto, Opaque, Mask, Blend }; ///< Auto follows the texture's pixels and the colour
    enum class Filter : std::uint8_t { Linear, Nearest };

    AssetRef asset{}; ///< a `*.material.json` file, whose overrides are applied before these
    std::optional<glm::vec4> color{};
    std::optional<AssetRef> texture{}; ///< replaces the base colour map; an empty reference removes it
    std::optional<AssetRef> normalMap{};
    std::optional<glm::vec2> tiling{}; ///< multiplies the UV scale of every map
    std::optional<float> metallic{};
    std::optional<float> roughness{};
    std::optional<glm::vec4> emissive{};
    std::optional<bool> doubleSided{};
    std::optional<bool> unlit{};
    std::optional<Alpha> alphaMode{}; ///< if unset, Auto for an assigned texture
    std::optional<float> alphaCutoff{};
    std::optional<Filter> filter{};

    /// A copy whose unset fields are taken from `asset`, if that can be loaded.
    [[nodiscard]] MaterialOverrides resolved(AssetSource& assets) const;
    /// A texture that cannot be loaded is omitted.
    [[nodiscard]] Material applyTo(Material material, AssetSource& assets) const;

    /// Whether the colour's alpha hides every pixel.
    [[nodiscard]] bool isFullyClipped() const
    {
        return alphaMode == Alpha::Mask && color && color->a < alphaCutoff.value_or(0.5F);
    }
    /// Whether an image is assigned, and so the mesh needs UVs.
    [[nodiscard]] bool hasImage() const
    {
        return !texture.value_or(AssetRef{}).empty() || !normalMap.value_or(AssetRef{}).empty();
    }

    bool operator==(const MaterialOverrides&) const = default;
    [[nodiscard]] std::size_t hash() const;
};

} // namespace diorama
