#pragma once

#include "model/assets/GlyphSet.h"

#include <QFont>
#include <QGlyphRun>
#include <QRect>

namespace diorama {

/// Glyphs that are rasterized into one image. Qt shapes text with HarfBuzz, and reads outlines with FreeType.
class FontAtlas {
public:
    /// The size at which text of `displaySize` is rasterized: about twice that, so that it stays sharp on a scaled
    /// canvas. There are few such sizes, so that texts share atlases.
    [[nodiscard]] static int getPixelSize(float displaySize);

    /// Contains printable Latin-1 and `extraCharacters`. Of `style`, only the font, its weight and its size matter.
    FontAtlas(const TextStyle& style, std::u32string_view extraCharacters);

    /// A text with a glyph that this atlas lacks gets an atlas of its own.
    [[nodiscard]] TextLayout layOutText(const TextStyle& style) const;
    [[nodiscard]] GlyphSet createGlyphSet() const;

private:
    struct Glyph {
        QRect box; ///< relative to the pen
        QPoint position;
    };
    struct Page {
        std::map<std::pair<QString, quint32>, Glyph> glyphs; ///< by family and index
        ImagePtr image;
    };

    [[nodiscard]] static Page rasterizeGlyphs(const QList<QGlyphRun>& runs);

    QFont m_font;
    std::u32string m_characters;
    Page m_page;
};

/// The alpha channel of `image`.
[[nodiscard]] ImagePtr extractAlpha(const QImage& image);

} // namespace diorama
