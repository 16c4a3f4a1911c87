#include "model/assets/GlyphSet.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace diorama {
namespace {

TextLayout createBoxGlyph(float size, float lineHeight, const glm::vec2& solidUv)
{
    TextLayout box{{0.6F * size, lineHeight}, {}, {}};
    for (const glm::vec4& edge : {glm::vec4{1, 0, 2, 11}, {7, 0, 8, 11}, {2, 0, 7, 1}, {2, 10, 7, 11}})
        box.quads.push_back({edge * size / 15.0F + glm::vec4{0, 1, 0, 1} * lineHeight * 0.2F, {solidUv, solidUv}});
    return box;
}

} // namespace

std::u32string decodeUtf8(std::string_view text)
{
    std::u32string codePoints;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const auto prefixLength = static_cast<unsigned>(std::countl_one(byte));
        if (prefixLength == 1 && !codePoints.empty())
            codePoints.back() = codePoints.back() << 6U | (byte & 0x3fU);
        else
            codePoints.push_back(byte & (0x7fU >> prefixLength));
    }
    return codePoints;
}

TextLayout GlyphSet::layOutText(const TextStyle& style) const
{
    const float lineHeight = glyphs.contains(U' ') ? glyphs.at(U' ').size.y : size;
    const TextLayout box = createBoxGlyph(size, lineHeight, getSolidUv(*atlas));
    const auto getGlyph = [&](char32_t character) -> const TextLayout& {
        return glyphs.contains(character) ? glyphs.at(character) : box;
    };
    const auto measureLine = [&](const std::u32string& line) {
        return std::ranges::fold_left(
            line, 0.0F, [&](float width, char32_t character) { return width + getGlyph(character).size.x; });
    };
    const auto lines =
        decodeUtf8(style.text) | std::views::split(U'\n') | std::ranges::to<std::vector<std::u32string>>();
    glm::vec2 textSize{0, lineHeight * static_cast<float>(std::max(lines.size(), 1UZ))};
    for (const std::u32string& line : lines)
        textSize.x = std::max(textSize.x, measureLine(line));
    const float scale = style.size / size;
    TextLayout layout{textSize * scale, {}, atlas};
    for (glm::vec2 pen{0, textSize.y}; const std::u32string& line : lines) {
        pen = {(textSize.x - measureLine(line)) * static_cast<float>(style.align) / 2, pen.y - lineHeight};
        for (const char32_t character : line) {
            for (const TextLayout::Quad& quad : getGlyph(character).quads)
                layout.quads.push_back({(quad.rectangle + glm::vec4{pen, pen}) * scale, quad.uv});
            pen.x += getGlyph(character).size.x;
        }
    }
    return layout;
}

} // namespace diorama
