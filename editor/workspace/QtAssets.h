#pragma once

#include "serialization/import/AssetLibrary.h"

namespace diorama {

class FontAtlas;

/// Qt crashes if it draws text without a font.
[[nodiscard]] bool hasInstalledFonts();

/// An asset library with the features that need Qt: text layout with system fonts, and decoding an image's alpha.
class QtAssets final : public AssetLibrary {
public:
    QtAssets();

    [[nodiscard]] TextLayoutPtr textLayout(const TextStyle& style) override;
    [[nodiscard]] std::optional<GlyphSet> createGlyphSet(const TextStyle& style,
                                                         std::u32string_view extraCharacters) override;

    [[nodiscard]] std::vector<char> checkDecoding(std::span<const ImagePtr> images) override;

private:
    [[nodiscard]] const FontAtlas& getFontAtlas(const TextStyle& style);
    [[nodiscard]] Result<AssetPtr> loadAlpha(const AssetRef& ref);

    std::map<TextStyle, TextLayoutPtr> m_textLayouts;
    std::map<std::tuple<std::string, bool, int>, std::shared_ptr<const FontAtlas>>
        m_fontAtlases; ///< by font, weight and size
    std::map<std::weak_ptr<const Image>, bool, std::owner_less<>> m_decodingResults;
    std::unordered_map<Symbol, std::pair<ImagePtr, ImagePtr>> m_alphas; ///< the image, and its alpha
};

} // namespace diorama
