#include "editor/workspace/QtAssets.h"

#include "editor/core/ImageDecoding.h"
#include "editor/core/Strings.h"
#include "editor/workspace/FontAtlas.h"
#include "model/core/Parallel.h"

#include <QFontDatabase>
#include <QImage>

namespace diorama {

bool hasInstalledFonts()
{
    // Qt lists three generic families even if no font backs them.
    static const bool hasFonts = std::ranges::any_of(QFontDatabase::families(), [](const QString& family) {
        return family != "Sans Serif" && family != "Serif" && family != "Monospace";
    });
    return hasFonts;
}

TextLayoutPtr QtAssets::textLayout(const TextStyle& style)
{
    if (const auto cached = m_textLayouts.find(style); cached != m_textLayouts.end()) return cached->second;
    if (!hasInstalledFonts())
        return std::make_shared<TextLayout>(
            TextLayout{.quads = {},
                       .atlas = {},
                       .error = TranslatableString::tr("no fonts are installed, so text cannot be drawn").str()});
    // Layouts accumulate while a size is dragged.
    constexpr std::size_t maxLayoutCount = 50'000;
    if (m_textLayouts.size() % 256 == 255)
        std::erase_if(m_textLayouts, [this](const auto& entry) {
            return entry.second->atlas.use_count() <= 1 || m_textLayouts.size() > maxLayoutCount;
        });
    return m_textLayouts[style] = std::make_shared<TextLayout>(getFontAtlas(style).layOutText(style));
}

const FontAtlas& QtAssets::getFontAtlas(const TextStyle& style)
{
    std::shared_ptr<const FontAtlas>& atlas =
        m_fontAtlases[{style.font, style.bold, FontAtlas::getPixelSize(style.size)}];
    if (!atlas) atlas = std::make_shared<FontAtlas>(style, U"");
    return *atlas;
}

std::optional<GlyphSet> QtAssets::createGlyphSet(const TextStyle& style, std::u32string_view extraCharacters)
{
    if (!hasInstalledFonts()) return std::nullopt;
    return extraCharacters.empty() ? getFontAtlas(style).createGlyphSet()
                                   : FontAtlas{style, extraCharacters}.createGlyphSet();
}

std::vector<char> QtAssets::checkDecoding(std::span<const ImagePtr> images)
{
    std::erase_if(m_decodingResults, [](const auto& entry) { return entry.first.expired(); });
    std::vector<std::pair<const Image*, bool*>> unchecked;
    for (const ImagePtr& image : images)
        if (const auto [entry, isNew] = m_decodingResults.try_emplace(image, true); isNew && !image->bytes.empty())
            unchecked.emplace_back(image.get(), &entry->second);
    runParallelFor(unchecked.size(), [&](std::size_t index) {
        *unchecked[index].second = !decodeImage(*unchecked[index].first).isNull();
    });
    std::vector<char> results;
    for (const ImagePtr& image : images)
        results.push_back(m_decodingResults[image] ? 1 : 0);
    return results;
}

QtAssets::QtAssets()
{
    setLoader(alphaAssets, [this](const AssetRef& ref) { return loadAlpha(ref); });
}

Result<AssetPtr> QtAssets::loadAlpha(const AssetRef& ref)
{
    return catchError([&]() -> AssetPtr {
        const ImagePtr encoded = load(imageAssets, ref).value();
        auto& [source, decoded] = m_alphas[ref.symbol()];
        if (source == encoded) return decoded;
        const QImage pixels = decodeImage(*encoded);
        if (pixels.isNull())
            throw Error{TranslatableString::tr("%1: the image data is damaged and cannot be decoded")
                            .arg(getDisplayPath(ref.file()))};
        source = encoded;
        return decoded = extractAlpha(pixels);
    });
}

} // namespace diorama
