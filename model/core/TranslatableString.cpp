#include "model/core/TranslatableString.h"

#include <array>
#include <atomic>
#include <charconv>

namespace diorama {
namespace {
std::atomic<TranslatableString::Translator> installedTranslator{nullptr};
}

void TranslatableString::setTranslator(Translator translator) { installedTranslator = translator; }

std::string TranslatableString::str() const
{
    const Translator translator = installedTranslator;
    return translator ? translator(m_source) : m_source;
}

std::string TranslatableString::formatNumber(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 7).ptr};
}

std::string TranslatableString::substituteArguments(std::initializer_list<std::string> args) const
{
    const std::string pattern = str();
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < args.size()) {
            result += args.begin()[slot];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string join(std::span<const std::string> parts, std::string_view separator)
{
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

} // namespace diorama
