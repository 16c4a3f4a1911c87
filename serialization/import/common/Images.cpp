#include "serialization/import/common/Images.h"
#include "model/core/Limits.h"
#include "model/values/AssetRef.h"
#include "serialization/import/common/Pixels.h"

#include <cstring>
#include <mutex>
#include <stb/stb_image.h>

#include <unordered_map>

namespace diorama {
namespace {

std::size_t readBigEndian(std::string_view bytes, std::size_t offset, std::size_t count)
{
    std::size_t value = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), count))
        value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

glm::u64vec2 readJpegSize(std::string_view bytes)
{
    for (std::size_t offset = 2; offset + 9 <= bytes.size(); offset += 2 + readBigEndian(bytes, offset + 2, 2)) {
        while (readBigEndian(bytes, offset, 2) == 0xffff)
            ++offset;
        const std::size_t marker = readBigEndian(bytes, offset, 2);
        if (marker >= 0xffc0 && marker <= 0xffc3)
            return {readBigEndian(bytes, offset + 7, 2), readBigEndian(bytes, offset + 5, 2)};
    }
    return {};
}

glm::u64vec2 readWebpSize(std::string_view bytes)
{
    if (bytes.size() < 30) return {};
    const auto readBits = [&](std::size_t offset, unsigned shift, unsigned count) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[offset], std::min(sizeof word, bytes.size() - offset));
        return word >> shift & ((std::uint64_t{1} << count) - 1);
    };
    if (bytes[15] == 'X') return {readBits(24, 0, 24) + 1, readBits(27, 0, 24) + 1};
    if (bytes[15] == 'L') return {readBits(21, 0, 14) + 1, readBits(21, 14, 14) + 1};
    return {readBits(26, 0, 14), readBits(28, 0, 14)};
}

/// Returns the MIME type and the size. The size is zero for a format that glTF does not support.
std::pair<const char*, glm::u64vec2> identifyImage(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG\r\n\x1a\n") && bytes.size() > 32)
        return {"image/png", {readBigEndian(bytes, 16, 4), readBigEndian(bytes, 20, 4)}};
    if (bytes.starts_with("RIFF") && bytes.substr(std::min<std::size_t>(8, bytes.size())).starts_with("WEBPVP8"))
        return {"image/webp", readWebpSize(bytes)};
    return {"image/jpeg", bytes.starts_with("\xff\xd8") ? readJpegSize(bytes) : glm::u64vec2{}};
}

/// Whether an identified image is not truncated. Trailing data is allowed.
bool isCompleteImage(std::string_view bytes)
{
    if (bytes.starts_with("RIFF"))
        return __builtin_bswap32(static_cast<std::uint32_t>(readBigEndian(bytes, 4, 4))) <= bytes.size();
    return bytes.rfind(bytes.starts_with("\x89PNG") ? "IEND" : "\xff\xd9") != std::string_view::npos;
}

Result<> checkImageSide(std::size_t side)
{
    if (side <= limits::imageSide) return {};
    return Error{TranslatableString::tr("has a side of %1 pixels, past the limit of %2").arg(side, limits::imageSide)};
}

/// Models of an asset pack often embed the same texture; it is stored, uploaded and exported once.
ImagePtr internImage(Image image)
{
    static std::mutex mutex;
    static std::unordered_map<std::size_t, std::weak_ptr<const Image>> cache;
    const std::size_t hash = std::hash<std::string>{}(image.bytes) ^ std::hash<std::string>{}(image.name);
    const std::scoped_lock lock{mutex};
    ImagePtr shared = cache[hash].lock();
    if (!shared || shared->bytes != image.bytes) cache[hash] = shared = std::make_shared<Image>(std::move(image));
    return shared;
}

} // namespace

Result<ImagePtr> createImageFromAnyFormat(std::string bytes, const std::string& name)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    glm::ivec2 size{0};
    int channels = 0;
    const bool convertible = hasSuffix(name, ".tga") || hasSuffix(name, ".bmp");
    if (!convertible || stbi_info_from_memory(data, length, &size.x, &size.y, &channels) == 0)
        return createImage(std::move(bytes), name);
    if (const Result<> sizeCheck = checkImageSide(static_cast<std::size_t>(std::max(size.x, size.y))); !sizeCheck)
        return sizeCheck.error();

    const std::optional<Pixels> pixels = Pixels::decode(bytes);
    if (!pixels) return Error{TranslatableString::tr("the image data is damaged and cannot be decoded")};
    return createImage(pixels->encodePng(), name + ".png");
}

Result<ImagePtr> createImage(std::string bytes, std::string name)
{
    const auto [mimeType, size] = identifyImage(bytes);

    if (size.x == 0 || size.y == 0) return Error{TranslatableString::tr("is not a PNG, JPEG, WebP, TGA or BMP image")};
    if (const Result<> sizeCheck = checkImageSide(std::max(size.x, size.y)); !sizeCheck) return sizeCheck.error();
    if (!isCompleteImage(bytes))
        return Error{TranslatableString::tr("the file is truncated at byte %1").arg(bytes.size())};
    return internImage({mimeType, std::move(bytes), size, {}, std::move(name)});
}

} // namespace diorama
