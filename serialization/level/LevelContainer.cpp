#include "serialization/level/LevelContainer.h"

#include <bit>
#include <cstring>

namespace diorama {

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view levelMagic = "DIOLEVEL";
constexpr std::uint64_t levelVersion = 1;
constexpr std::size_t wordSize = 8;
enum HeaderWord : std::uint8_t { MagicWord, VersionWord, ChecksumWord, CountWord, FirstSizeWord };

std::uint64_t readWord(std::string_view bytes, std::size_t index)
{
    std::uint64_t value = 0;
    std::memcpy(&value, &bytes[index * wordSize], wordSize);
    return value;
}

/// Each iteration is invertible, so a change to any one word changes the checksum.
std::uint64_t computeChecksum(std::string_view bytes)
{
    std::uint64_t sum = bytes.size();
    for (std::size_t index = CountWord; index < bytes.size() / wordSize; ++index)
        sum = std::rotl((sum ^ readWord(bytes, index)) * 0x9e3779b97f4a7c15U, 29);
    return sum;
}

std::size_t getPaddedSize(std::size_t size) { return (size + wordSize - 1) / wordSize * wordSize; }

} // namespace

std::string packSections(std::span<const std::string> sections)
{
    std::vector<std::uint64_t> header{readWord(levelMagic, 0), levelVersion, 0, sections.size()};
    for (const std::string& section : sections)
        header.push_back(section.size());
    std::string bytes{reinterpret_cast<const char*>(header.data()), header.size() * wordSize};
    for (const std::string& section : sections)
        bytes.append(section).append(getPaddedSize(section.size()) - section.size(), '\0');
    const std::uint64_t checksum = computeChecksum(bytes);
    std::memcpy(&bytes[ChecksumWord * wordSize], &checksum, wordSize);
    return bytes;
}

std::vector<std::string_view> unpackSections(std::string_view bytes)
{
    const TranslatableString corruptMessage =
        TranslatableString::tr("the level is truncated or corrupt; export it again");
    if (!bytes.starts_with(levelMagic)) throw Error{TranslatableString::tr("is not a Diorama level")};
    if (bytes.size() <= FirstSizeWord * wordSize || bytes.size() % wordSize != 0) throw Error{corruptMessage};
    if (readWord(bytes, VersionWord) != levelVersion)
        throw Error{
            TranslatableString::tr("the file has version %1, and this Diorama reads up to version %2; update Diorama")
                .arg(readWord(bytes, VersionWord), levelVersion)};
    const std::uint64_t count = readWord(bytes, CountWord);
    if (readWord(bytes, ChecksumWord) != computeChecksum(bytes) || count == 0 ||
        count > bytes.size() / wordSize - FirstSizeWord)
        throw Error{corruptMessage};

    std::vector<std::string_view> sections;
    std::string_view remainder = bytes.substr((FirstSizeWord + count) * wordSize);
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint64_t size = readWord(bytes, FirstSizeWord + index);
        if (size > remainder.size()) throw Error{corruptMessage};
        sections.push_back(remainder.substr(0, size));
        remainder.remove_prefix(getPaddedSize(size));
    }
    return sections;
}

} // namespace diorama
