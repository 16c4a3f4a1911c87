#include "tests/support/Test.h"

namespace diorama {

std::map<std::string, std::unique_ptr<QObject> (*)()>& getTestClasses()
{
    static std::map<std::string, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

std::string describeMismatch(std::span<const float> actual, std::span<const float> expected, float tolerance)
{
    if (std::ranges::equal(actual, expected, [&](float a, float b) { return std::abs(a - b) <= tolerance; })) return {};
    return JsonWriter{}.floats(actual).text() + " instead of " + JsonWriter{}.floats(expected).text();
}

std::string toDoubleQuoted(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

} // namespace diorama
