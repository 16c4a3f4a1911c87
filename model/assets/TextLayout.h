#pragma once

#include "model/assets/Mesh.h"

#include <compare>

namespace diorama {

/// A text and its layout parameters.
struct TextStyle {
    enum class Align : std::uint8_t { Left, Center, Right };

    std::string text;
    std::string font; ///< a family's name; empty for the default
    float size = 32;  ///< in pixels
    bool bold = false;
    Align align = Align::Left;

    auto operator<=>(const TextStyle&) const = default;
};

/// A text as glyph quads over an atlas, so that drawing it needs no fonts.
struct TextLayout {
    struct Quad {
        glm::vec4 rectangle; ///< left, bottom, right and top, from the text's bottom left
        glm::vec4 uv;        ///< of the same edges
    };

    glm::vec2 size{0};
    std::vector<Quad> quads;
    ImagePtr atlas;        ///< has only `alpha`
    std::string error{};   ///< why layout failed
    std::string warning{}; ///< which font or glyph was substituted
};

using TextLayoutPtr = std::shared_ptr<const TextLayout>;

} // namespace diorama
