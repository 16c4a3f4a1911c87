#include "model/core/Spelling.h"

#include <algorithm>
#include <string>

namespace diorama {
namespace {

std::string normalizeSpelling(std::string_view name)
{
    std::string letters;
    for (const char letter : name) {
        if (!std::string_view{" ._-"}.contains(letter))
            letters += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return letters;
}

} // namespace

bool isMisspelling(std::string_view typed, std::string_view expected)
{
    const std::string typedLetters = normalizeSpelling(typed);
    const std::string expectedLetters = normalizeSpelling(expected);
    if (typedLetters == expectedLetters) return typed != expected;
    if (expectedLetters.size() <= 3) return false;

    // Without their common prefix and suffix, only the difference remains.
    std::string_view first = typedLetters;
    std::string_view second = expectedLetters;
    while (!first.empty() && !second.empty() && first.front() == second.front()) {
        first.remove_prefix(1);
        second.remove_prefix(1);
    }
    while (!first.empty() && !second.empty() && first.back() == second.back()) {
        first.remove_suffix(1);
        second.remove_suffix(1);
    }
    const auto hasDigit = [](std::string_view text) { return text.find_first_of("0123456789") != text.npos; };
    if (hasDigit(first) || hasDigit(second)) return false;
    if (first.size() == 2 && second.size() == 2) return first[0] == second[1] && first[1] == second[0];
    // "helth" deletes a letter, but "minSpeed" and "maxSpeed" differ in two.
    return first.size() <= 1 && second.size() <= 1;
}

} // namespace diorama
