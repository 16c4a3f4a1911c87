#include "serialization/import/common/Base64.h"

#include <array>
#include <cstdint>

namespace diorama {

Result<std::string> decodeBase64(std::string_view text)
{
    static constexpr auto values = [] {
        std::array<std::int8_t, 256> table{};
        table.fill(-1);
        for (std::int8_t i = 0;
             const char c : std::string_view{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"})
            table[static_cast<unsigned char>(c)] = i++;
        return table;
    }();
    std::string bytes;
    unsigned bits = 0;
    unsigned bitCount = 0;
    for (const char c : text.substr(0, text.find('='))) {
        if (values[static_cast<unsigned char>(c)] < 0)
            return Error{TranslatableString::tr("the data is not valid base64")};
        bits = bits << 6U | static_cast<unsigned>(values[static_cast<unsigned char>(c)]);
        bitCount += 6;
        if (bitCount >= 8) bytes += static_cast<char>(bits >> (bitCount -= 8));
    }
    return bytes;
}

} // namespace diorama
