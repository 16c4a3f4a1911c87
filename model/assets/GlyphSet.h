#pragma once

#include "model/assets/TextLayout.h"

#include <map>

namespace diorama {

/// The characters of a font at one size, with which a game lays out texts that the level does not contain.
struct GlyphSet {
    /// Each is the layout of that character alone, over `atlas`.
    std::map<char32_t, TextLayout> glyphs;
    float size = 1; ///< the font size that they were laid out for
    ImagePtr atlas; ///< opaque at `getSolidUv`

    [[nodiscard]] static glm::vec2 getSolidUv(const Image& atlas) { return 4.0F / glm::vec2{atlas.size}; }
    /// Left to right, without kerning or ligatures. A character that the set lacks is a box.
    [[nodiscard]] TextLayout layOutText(const TextStyle& style) const;
};

/// Invalid bytes give code points that no font has.
[[nodiscard]] std::u32string decodeUtf8(std::string_view text);

} // namespace diorama
