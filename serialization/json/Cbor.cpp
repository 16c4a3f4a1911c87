#include "serialization/json/Cbor.h"

#include <bit>

namespace diorama {

namespace {

// nlohmann's own writer needs a document in memory, which sorts keys and takes several times as long.

void writeBigEndian(std::string& out, std::uint64_t value, unsigned bytes)
{
    while (bytes-- > 0)
        out += static_cast<char>(value >> (8 * bytes));
}

void writeHead(std::string& out, unsigned major, std::uint64_t argument)
{
    constexpr unsigned firstLengthCode = 24;
    const unsigned bytes =
        argument < firstLengthCode ? 0 : std::bit_ceil((static_cast<unsigned>(std::bit_width(argument)) + 7) / 8);
    out += static_cast<char>(
        major << 5U | (bytes == 0 ? argument : firstLengthCode + static_cast<unsigned>(std::countr_zero(bytes))));
    writeBigEndian(out, argument, bytes);
}

void writeText(std::string& out, std::string_view text)
{
    writeHead(out, 3, text.size());
    out += text;
}

void writeCborValue(std::string& out, Json json)
{
    switch (json.kind()) {
    case Json::Kind::Bool: out += json.boolean() ? '\xf5' : '\xf4'; break;
    case Json::Kind::String: writeText(out, json.string()); break;
    case Json::Kind::Integer: {
        const auto integer = json.toValue().as<std::int64_t>();
        writeHead(out, integer < 0 ? 1 : 0, static_cast<std::uint64_t>(integer < 0 ? -1 - integer : integer));
        break;
    }
    case Json::Kind::Number:
    case Json::Kind::LongNumber:
        out += '\xfb';
        writeBigEndian(out, std::bit_cast<std::uint64_t>(json.number()), 8);
        break;
    case Json::Kind::Array:
        out += '\x9f';
        for (const Json item : json.items())
            writeCborValue(out, item);
        out += '\xff';
        break;
    case Json::Kind::Object:
        out += '\xbf';
        for (const Json member : json.members()) {
            writeText(out, member.key());
            writeCborValue(out, member);
        }
        out += '\xff';
        break;
    default: out += '\xf6';
    }
}

} // namespace

std::string toCbor(std::string_view jsonText)
{
    JsonDocument document{jsonText, {}};
    std::string out;
    out.reserve(jsonText.size());
    writeCborValue(out, document.parse());
    return out;
}

bool hasIndefiniteLengthStrings(std::string_view cbor)
{
    for (std::size_t offset = 0; offset < cbor.size();) {
        const auto head = static_cast<unsigned char>(cbor[offset++]);
        const bool isString = head >> 5U == 2 || head >> 5U == 3;
        std::uint64_t argument = head & 31U;
        if (isString && argument == 31) return true;
        const std::size_t bytes = argument >= 24 && argument <= 27 ? std::size_t{1} << (argument - 24) : 0;
        if (isString && bytes > 0) {
            argument = 0;
            for (const char byte : cbor.substr(offset, bytes))
                argument = argument << 8U | static_cast<unsigned char>(byte);
        }
        offset += bytes + (isString ? std::min<std::uint64_t>(argument, cbor.size()) : 0);
    }
    return false;
}

} // namespace diorama
