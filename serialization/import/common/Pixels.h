#pragma once

#include "model/assets/Mesh.h"
#include "model/core/Result.h"

namespace diorama {

/// A decoded image: 8-bit RGBA, from the top row down.
struct Pixels {
    glm::ivec2 size{1};
    std::vector<glm::u8vec4> values{glm::u8vec4{255}};

    /// Nothing for WebP, or for damaged data.
    [[nodiscard]] static std::optional<Pixels> decode(std::string_view bytes);
    /// An image whose pixel at each position is `getPixel(position)`.
    [[nodiscard]] static Pixels generate(const glm::ivec2& size,
                                         const std::function<glm::u8vec4(const glm::ivec2&)>& getPixel);
    /// As a PNG, with an alpha channel only if a pixel needs it.
    [[nodiscard]] std::string encodePng() const;

    /// The pixel at `position` after scaling to `scaledSize` without filtering. Positions wrap around.
    [[nodiscard]] glm::u8vec4 sample(const glm::ivec2& position, const glm::ivec2& scaledSize) const;
    [[nodiscard]] bool isGreyscale() const;
    /// Mask if the visible pixels are opaque apart from their edges.
    [[nodiscard]] AlphaMode classifyAlpha() const;
};

/// As `Pixels::classifyAlpha`, cached. Only an image with an alpha channel is decoded.
[[nodiscard]] AlphaMode classifyImageAlpha(const ImagePtr& image);

} // namespace diorama
