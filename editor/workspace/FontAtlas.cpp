#include "editor/workspace/FontAtlas.h"

#include "editor/core/Strings.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <ranges>

namespace diorama {
namespace {

/// Shapes the lines, with the font's fallbacks and in either direction, and returns their size.
QSizeF layOutLines(QTextLayout& layout, TextStyle::Align align)
{
    QTextOption option{Qt::AlignLeft | Qt::AlignAbsolute};
    option.setWrapMode(QTextOption::NoWrap);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QSizeF size{0, 0};
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setNumColumns(INT_MAX);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    layout.endLayout();
    for (int index = 0; index < layout.lineCount(); ++index) {
        QTextLine line = layout.lineAt(index);
        line.setPosition({(size.width() - line.naturalTextWidth()) * static_cast<int>(align) / 2, line.y()});
    }
    return size;
}

/// Empty if `font` is installed, or is one of fontconfig's generic families.
std::string describeFontSubstitution(const QFont& font)
{
    static const QStringList genericFamilies{"sans-serif", "sans serif", "sans", "serif", "monospace"};
    if (genericFamilies.contains(font.family(), Qt::CaseInsensitive) || QFontDatabase::hasFamily(font.family()))
        return {};
    return TranslatableString::tr(R"(the font "%1" is not installed, so "%2" is used)")
        .arg(font.family().toStdString(), QFontInfo{font}.family().toStdString());
}

struct ShapedText {
    QSizeF size;
    QList<QGlyphRun> runs;
};

ShapedText shapeText(QString text, const QFont& font, TextStyle::Align align = TextStyle::Align::Left)
{
    QTextLayout layout{text.replace('\n', QChar::LineSeparator), font};
    return {layOutLines(layout, align), layout.glyphRuns()};
}

} // namespace

ImagePtr extractAlpha(const QImage& image)
{
    const QImage plane = image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_Alpha8);
    Image alphaImage{.size = {plane.width(), plane.height()}};
    for (int y = 0; y < plane.height(); ++y)
        alphaImage.alpha.append(reinterpret_cast<const char*>(plane.constScanLine(y)),
                                static_cast<std::size_t>(plane.width()));
    return std::make_shared<Image>(std::move(alphaImage));
}

int FontAtlas::getPixelSize(float displaySize)
{
    constexpr std::array sizes{32, 48, 64, 96, 128, 192};
    return *std::lower_bound(sizes.begin(), sizes.end() - 1, static_cast<int>(displaySize * 2));
}

FontAtlas::FontAtlas(const TextStyle& style, std::u32string_view extraCharacters)
    : m_font{style.font.empty() ? "sans-serif" : toQt(style.font)}
{
    m_font.setPixelSize(getPixelSize(style.size));
    m_font.setBold(style.bold);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_characters.append_range(std::views::iota(U' ', U'\x7f'));
    m_characters.append_range(std::views::iota(U'\xa0', U'\x100'));
    m_characters += extraCharacters;
    QList<QGlyphRun> runs = shapeText("ff fi fl ffi ffl", m_font).runs; // common ligatures
    for (const char32_t character : m_characters)
        runs += shapeText(QString::fromUcs4(&character, 1), m_font).runs;
    m_page = rasterizeGlyphs(runs);
}

FontAtlas::Page FontAtlas::rasterizeGlyphs(const QList<QGlyphRun>& runs)
{
    constexpr int maxWidth = 2048;
    Page page;
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    outlines.addRect(0, 0, 8, 8); // for `GlyphSet::getSolidUv`
    QRect shelf{0, 0, 10, 10};
    int width = shelf.width();
    for (const QGlyphRun& run : runs) {
        for (const quint32 index : run.glyphIndexes()) {
            const auto [entry, isNew] = page.glyphs.try_emplace({run.rawFont().familyName(), index});
            const QPainterPath path = isNew ? run.rawFont().pathForGlyph(index) : QPainterPath{};
            if (path.isEmpty()) continue;
            Glyph& glyph = entry->second;
            glyph.box = path.boundingRect().toAlignedRect().adjusted(-3, -3, 3, 3);
            if (shelf.width() + glyph.box.width() > maxWidth) shelf = {0, shelf.y() + shelf.height(), 0, 0};
            glyph.position = {shelf.width(), shelf.y()};
            shelf.setSize({shelf.width() + glyph.box.width(), std::max(shelf.height(), glyph.box.height())});
            width = std::max(width, shelf.width());
            outlines.addPath(path.translated(glyph.position - glyph.box.topLeft()));
        }
    }
    QImage image{width, shelf.y() + shelf.height(), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outlines, Qt::white);
    page.image = extractAlpha(image);
    return page;
}

TextLayout FontAtlas::layOutText(const TextStyle& style) const
{
    const auto [size, runs] = shapeText(toQt(style.text), m_font, style.align);
    const auto isInAtlas = [this](const QGlyphRun& run) {
        return std::ranges::all_of(run.glyphIndexes(), [&](quint32 index) {
            return m_page.glyphs.contains({run.rawFont().familyName(), index});
        });
    };
    const std::optional<Page> ownPage =
        std::ranges::all_of(runs, isInAtlas) ? std::nullopt : std::optional{rasterizeGlyphs(runs)};
    const Page& page = ownPage ? *ownPage : m_page;
    const float scale = style.size / static_cast<float>(m_font.pixelSize());
    TextLayout layout{.size = glm::vec2{size.width(), size.height()} * scale,
                      .quads = {},
                      .atlas = page.image,
                      .warning = describeFontSubstitution(m_font)};
    for (const QGlyphRun& run : runs) {
        if (layout.warning.empty() && run.glyphIndexes().contains(0))
            layout.warning =
                TranslatableString::tr("no installed font has all the characters of \"%1\"").arg(style.text);
        const QList<QPointF> penPositions = run.positions();
        for (qsizetype i = 0; const quint32 index : run.glyphIndexes()) {
            const Glyph& glyph = page.glyphs.at({run.rawFont().familyName(), index});
            const QRectF box = QRectF{glyph.box}.translated(penPositions[i++]);
            const QRectF texels{glyph.position, glyph.box.size()};
            if (glyph.box.isEmpty()) continue;
            layout.quads.push_back(
                {glm::vec4{box.left(), size.height() - box.bottom(), box.right(), size.height() - box.top()} * scale,
                 glm::vec4{texels.left(), texels.bottom(), texels.right(), texels.top()} /
                     glm::vec4{page.image->size, page.image->size}});
        }
    }
    // The order of Qt's glyph runs is unspecified, and exports must be deterministic.
    std::ranges::sort(layout.quads, {},
                      [](const TextLayout::Quad& quad) { return std::pair{-quad.rectangle.y, quad.rectangle.x}; });
    return layout;
}

GlyphSet FontAtlas::createGlyphSet() const
{
    GlyphSet set{{}, static_cast<float>(m_font.pixelSize()), m_page.image};
    for (const char32_t character : m_characters)
        set.glyphs[character] =
            layOutText({.text = QString::fromUcs4(&character, 1).toStdString(), .font = {}, .size = set.size});
    return set;
}

} // namespace diorama
