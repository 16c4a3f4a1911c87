#include "serialization/import/common/Pixels.h"

#include <algorithm>
#include <climits>
#include <map>
#include <mutex>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace diorama {
namespace {

bool hasAlphaChannel(const Image& image)
{
    const std::string_view bytes = image.bytes;
    const auto hasBit = [&](std::size_t offset, unsigned bit) {
        return (static_cast<unsigned char>(bytes[offset]) & bit) != 0;
    };
    if (image.mimeType == "image/png") return hasBit(25, 4) || bytes.substr(0, bytes.find("IDAT")).contains("tRNS");
    return image.mimeType == "image/webp" && bytes[15] != ' ' && hasBit(bytes[15] == 'X' ? 20 : 24, 0x10);
}

} // namespace

std::optional<Pixels> Pixels::decode(std::string_view bytes)
{
    glm::ivec2 size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> data{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX)), &size.x, &size.y, nullptr,
                              4),
        stbi_image_free};
    if (!data) return std::nullopt;
    const auto* first = reinterpret_cast<const glm::u8vec4*>(data.get());
    return Pixels{size, {first, first + std::ptrdiff_t{size.x} * size.y}};
}

Pixels Pixels::generate(const glm::ivec2& size, const std::function<glm::u8vec4(const glm::ivec2&)>& getPixel)
{
    Pixels result{size, {}};
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            result.values.push_back(getPixel({x, y}));
    return result;
}

std::string Pixels::encodePng() const
{
    const int channelCount =
        std::ranges::all_of(values, [](const glm::u8vec4& pixel) { return pixel.a == 255; }) ? 3 : 4;
    std::vector<std::uint8_t> channels;
    channels.reserve(values.size() * 4);
    for (const glm::u8vec4& pixel : values)
        for (int channel = 0; channel < channelCount; ++channel)
            channels.push_back(pixel[channel]);
    std::string png;
    const auto append = [](void* out, void* part, int count) {
        static_cast<std::string*>(out)->append(static_cast<char*>(part), static_cast<std::size_t>(count));
    };
    stbi_write_png_to_func(append, &png, size.x, size.y, channelCount, channels.data(), 0);
    return png;
}

glm::u8vec4 Pixels::sample(const glm::ivec2& position, const glm::ivec2& scaledSize) const
{
    const glm::u64vec2 source{(position + scaledSize) % scaledSize * size / scaledSize};
    return values[source.y * static_cast<std::size_t>(size.x) + source.x];
}

bool Pixels::isGreyscale() const
{
    constexpr int tolerance = 12; // for JPEG artefacts
    return std::ranges::all_of(values, [](const glm::u8vec4& pixel) {
        return std::abs(pixel.r - pixel.g) <= tolerance && std::abs(pixel.r - pixel.b) <= tolerance;
    });
}

AlphaMode Pixels::classifyAlpha() const
{
    const auto opaqueCount = std::ranges::count_if(values, [](const glm::u8vec4& pixel) { return pixel.a >= 248; });
    const auto transparentCount = std::ranges::count_if(values, [](const glm::u8vec4& pixel) { return pixel.a < 8; });
    const auto translucentCount = std::ssize(values) - opaqueCount - transparentCount;
    // An alpha channel that is empty everywhere was never painted.
    if (opaqueCount == std::ssize(values) || transparentCount == std::ssize(values)) return AlphaMode::Opaque;
    return translucentCount * 2 <= std::min(opaqueCount, transparentCount) ? AlphaMode::Mask : AlphaMode::Blend;
}

AlphaMode classifyImageAlpha(const ImagePtr& image)
{
    if (!hasAlphaChannel(*image)) return AlphaMode::Opaque;
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Image>, AlphaMode, std::owner_less<>> cache;
    const std::scoped_lock lock{mutex};
    if (const auto cached = cache.find(image); cached != cache.end()) return cached->second;
    std::erase_if(cache, [](const auto& entry) { return entry.first.expired(); });
    const std::optional<Pixels> pixels = Pixels::decode(image->bytes);
    return cache[image] = pixels ? pixels->classifyAlpha() : AlphaMode::Blend;
}

} // namespace diorama
