#pragma once

#include "model/assets/AssetType.h"
#include "model/assets/GlyphSet.h"
#include "model/assets/MaterialOverrides.h"
#include "model/assets/Mesh.h"
#include "model/assets/TextLayout.h"
#include "model/core/Result.h"
#include "model/values/AssetRef.h"

namespace diorama {

/// Receives the assets that a level must contain.
class AssetCollector {
public:
    virtual ~AssetCollector() = default;
    /// Skips an empty `ref`, and an asset that cannot be loaded.
    virtual void addAsset(const AssetTypeId& type, const AssetRef& ref) = 0;
    virtual void addText(const TextStyle& style) = 0;
};

/// Supplies a scene's assets. The base class has only the built-in meshes; subclasses read files.
class AssetSource {
public:
    virtual ~AssetSource() = default;

    template <class T>
    [[nodiscard]] Result<std::shared_ptr<const T>> load(const AssetType<T>& type, const AssetRef& ref)
    {
        Result<AssetPtr> asset = loadAsset(type, ref);
        if (!asset) return asset.error();
        return std::static_pointer_cast<const T>(std::move(asset).value());
    }
    [[nodiscard]] virtual Result<AssetPtr> loadAsset(const AssetTypeId& type, const AssetRef& ref);
    /// Null for an empty reference.
    [[nodiscard]] Result<ImagePtr> loadOptionalImage(const AssetRef& ref)
    {
        return ref.empty() ? ImagePtr{} : load(imageAssets, ref);
    }
    /// Never null; empty if text layout fails.
    [[nodiscard]] virtual TextLayoutPtr textLayout(const TextStyle& /*style*/)
    {
        return std::make_shared<TextLayout>();
    }

    /// Printable Latin-1 and `extraCharacters` in the font of `style`; nothing if there are no fonts.
    [[nodiscard]] virtual std::optional<GlyphSet> createGlyphSet(const TextStyle& /*style*/,
                                                                 std::u32string_view /*extraCharacters*/)
    {
        return std::nullopt;
    }
    /// For each image, whether its pixel data can be decoded.
    [[nodiscard]] virtual std::vector<char> checkDecoding(std::span<const ImagePtr> images)
    {
        return std::vector<char>(images.size(), 1); // NOLINT(modernize-return-braced-init-list)
    }
    /// The alpha mode that suits the pixels of `image`.
    [[nodiscard]] virtual AlphaMode classifyAlpha(const ImagePtr& image) { return image->alphaMode; }
    /// For an asset that only the game reads: fails if it is known to be missing.
    virtual Result<> exists(const AssetRef& /*ref*/) { return {}; }

    [[nodiscard]] static const std::shared_ptr<AssetSource>& builtins();
};

} // namespace diorama
