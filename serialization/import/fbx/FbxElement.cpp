#include "serialization/import/fbx/FbxElement.h"

#include "model/core/Limits.h"
#include "model/core/Result.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <ranges>
#include <stb/stb_image.h>

namespace diorama {
namespace {

constexpr std::size_t maxNestingDepth = 64;

Error createDamageError(std::size_t offset)
{
    return Error{TranslatableString::tr("the file is truncated or damaged at byte %1").arg(offset)};
}

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : m_bytes{bytes}, m_hasWideOffsets{read<std::uint32_t>() >= 7500} {}

    void readChildren(FbxElement& parent, std::size_t end, std::size_t depth)
    {
        while (m_offset < end) {
            const std::size_t childEnd = readOffset();
            const std::size_t argumentCount = readOffset();
            readOffset();
            const std::string_view name = readBytes(read<std::uint8_t>());
            if (childEnd == 0) return;
            if (childEnd > end || childEnd < m_offset || depth > maxNestingDepth) throw createDamageError(m_offset);
            FbxElement& child = parent.children.emplace_back(name);
            for (std::size_t index = 0; index < argumentCount; ++index)
                child.arguments.push_back(readArgument());
            readChildren(child, childEnd, depth + 1);
            m_offset = std::max(m_offset, childEnd);
        }
    }

private:
    std::string_view readBytes(std::size_t count)
    {
        if (m_offset + count > m_bytes.size()) throw createDamageError(m_bytes.size());
        return m_bytes.substr(std::exchange(m_offset, m_offset + count), count);
    }

    template <class T> T read()
    {
        T value{};
        std::memcpy(&value, readBytes(sizeof value).begin(), sizeof value);
        return value;
    }

    std::size_t readOffset() { return m_hasWideOffsets ? read<std::uint64_t>() : read<std::uint32_t>(); }

    FbxElement::Argument readArgument()
    {
        const char type = read<char>();
        switch (type) {
        case 'C': return std::int64_t{read<std::uint8_t>()};
        case 'Y': return std::int64_t{read<std::int16_t>()};
        case 'I': return std::int64_t{read<std::int32_t>()};
        case 'L': return read<std::int64_t>();
        case 'F': return double{read<float>()};
        case 'D': return read<double>();
        case 'S':
        case 'R': return readBytes(read<std::uint32_t>());
        default: break;
        }
        if (!std::string_view{"bcifld"}.contains(type)) throw createDamageError(m_offset);
        const auto count = read<std::uint32_t>();
        const bool isCompressed = read<std::uint32_t>() != 0;
        return FbxElement::Array{type, readBytes(read<std::uint32_t>()), count, isCompressed};
    }

    std::string_view m_bytes;
    std::size_t m_offset = 23; ///< of the version
    bool m_hasWideOffsets;
};

class TextParser {
public:
    explicit TextParser(std::string_view text) : m_text{text} {}

    void readChildren(FbxElement& parent, std::size_t depth)
    {
        if (depth > maxNestingDepth) throw createDamageError(m_offset);
        while (skipSpaces() != '}' && m_offset < m_text.size()) {
            FbxElement& child = parent.children.emplace_back(readUntil(":"));
            ++m_offset;
            while (readArgument(child)) {
            }
            if (skipSpaces() != '{') continue;
            ++m_offset;
            readChildren(child, depth + 1);
        }
        if (m_offset++ >= m_text.size() && depth > 0) throw createDamageError(m_text.size());
    }

private:
    /// Also skips commas and comments. Returns the next character, or 0 at the end.
    char skipSpaces()
    {
        for (;; readUntil("\r\n")) {
            m_offset = std::min(m_text.find_first_not_of(" \t\r\n,", m_offset), m_text.size());
            if (m_offset == m_text.size()) return 0;
            if (m_text[m_offset] != ';') return m_text[m_offset];
        }
    }

    std::string_view readUntil(std::string_view delimiters)
    {
        const std::size_t start = std::min(m_offset, m_text.size());
        m_offset = std::min(delimiters.size() == 1 ? m_text.find(delimiters.front(), start)
                                                   : m_text.find_first_of(delimiters, start),
                            m_text.size());
        return m_text.substr(start, m_offset - start);
    }

    bool readArgument(FbxElement& element)
    {
        const char first = skipSpaces();
        if (first == 0 || first == '{' || first == '}') return false;
        if (first == '"' || first == '*') {
            ++m_offset;
            const std::string_view text = readUntil(first == '"' ? "\"" : "}");
            ++m_offset;
            if (first == '"')
                element.arguments.emplace_back(text);
            else
                element.arguments.emplace_back(
                    FbxElement::Array{'a', text.substr(text.contains(':') ? text.find(':') + 1 : text.size())});
            return true;
        }
        const std::size_t start = m_offset;
        const std::string_view token = readUntil(" \t\r\n,:{}");
        if (m_text.substr(m_offset).starts_with(':')) {
            m_offset = start; // the name of the next element
            return false;
        }
        std::int64_t integer = 0;
        double number = 0;
        if (const auto [end, error] = std::from_chars(token.begin(), token.end(), integer);
            end == token.end() && error == std::errc{})
            element.arguments.emplace_back(integer);
        else if (std::from_chars(token.begin(), token.end(), number).ptr == token.end())
            element.arguments.emplace_back(number);
        else
            element.arguments.emplace_back(token);
        return true;
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
};

template <class T> const T* findArgument(const FbxElement& element, std::size_t index)
{
    return index < element.arguments.size() ? std::get_if<T>(&element.arguments[index]) : nullptr;
}

template <class T> std::vector<T> decodeArray(const FbxElement::Array& array)
{
    constexpr std::size_t maxCompressionRatio = 1032; // of deflate
    const std::size_t size = array.count * sizeof(T);
    const auto createError = [] { return Error{TranslatableString::tr("a compressed array is damaged")}; };
    if (size >= limits::fileBytes || size > array.bytes.size() * (array.isCompressed ? maxCompressionRatio : 1))
        throw createError();
    std::vector<T> values(array.count);
    auto* bytes = reinterpret_cast<char*>(values.data());
    if (!array.isCompressed)
        std::ranges::copy(array.bytes.substr(0, size), bytes);
    else if (size > 0 && stbi_zlib_decode_buffer(bytes, static_cast<int>(size), array.bytes.data(),
                                                 static_cast<int>(array.bytes.size())) < 0)
        throw createError();
    return values;
}

std::vector<double> parseNumbers(std::string_view text)
{
    std::vector<double> values;
    for (const auto part : std::views::split(text, ',')) {
        const std::string_view token{part};
        if (const std::size_t start = token.find_first_not_of(" \t\r\n"); start != std::string_view::npos)
            std::from_chars(token.begin() + start, token.end(), values.emplace_back());
    }
    return values;
}

} // namespace

bool isBinaryFbx(std::string_view bytes) { return bytes.starts_with("Kaydara FBX Binary"); }

FbxElement FbxElement::parse(std::string_view bytes)
{
    FbxElement root;
    if (isBinaryFbx(bytes))
        BinaryParser{bytes}.readChildren(root, bytes.size(), 0);
    else
        TextParser{bytes}.readChildren(root, 0);
    return root;
}

const FbxElement& FbxElement::operator[](std::string_view childName) const
{
    static const FbxElement missing;
    const auto found = std::ranges::find(children, childName, &FbxElement::name);
    return found == children.end() ? missing : *found;
}

std::string_view FbxElement::getString(std::size_t index) const
{
    const auto* text = findArgument<std::string_view>(*this, index);
    return text ? *text : std::string_view{};
}

std::int64_t FbxElement::getInteger(std::size_t index) const
{
    const auto* integer = findArgument<std::int64_t>(*this, index);
    return integer ? *integer : 0;
}

double FbxElement::getNumber(std::size_t index, double fallback) const
{
    if (const auto* integer = findArgument<std::int64_t>(*this, index)) return static_cast<double>(*integer);
    const auto* number = findArgument<double>(*this, index);
    return number && std::isfinite(*number) ? *number : fallback;
}

std::vector<double> FbxElement::readArray() const
{
    const auto* array = findArgument<Array>(*this, 0);
    std::vector<double> values;
    switch (array ? array->type : 0) {
    case 'a': values = parseNumbers(array->bytes); break;
    case 'd': values = decodeArray<double>(*array); break;
    case 'f': values.assign_range(decodeArray<float>(*array)); break;
    case 'i': values.assign_range(decodeArray<std::int32_t>(*array)); break;
    case 'l': values.assign_range(decodeArray<std::int64_t>(*array)); break;
    default: break;
    }
    std::ranges::replace_if(values, [](double value) { return !std::isfinite(value); }, 0);
    return values;
}

std::vector<std::uint32_t> FbxElement::readFloatBits() const
{
    const auto* array = findArgument<Array>(*this, 0);
    if (array && (array->type == 'f' || array->type == 'i')) return decodeArray<std::uint32_t>(*array);
    std::vector<std::uint32_t> bits;
    for (const double value : readArray())
        bits.push_back(value == std::floor(value) && std::abs(value) <= UINT32_MAX
                           ? static_cast<std::uint32_t>(static_cast<std::int64_t>(value))
                           : std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    return bits;
}

} // namespace diorama
