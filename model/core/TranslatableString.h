#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace diorama {

/// A translatable string for code that cannot use Qt. `lupdate` finds the `tr` calls; the application installs the
/// translator.
class TranslatableString {
public:
    using Translator = std::string (*)(const char* source);

    constexpr TranslatableString() = default;
    static constexpr TranslatableString tr(const char* source) { return TranslatableString{source}; }
    static void setTranslator(Translator translator);

    [[nodiscard]] std::string str() const;

    /// Replaces %1 to %9 in one pass, so an argument that contains "%2" is not expanded again.
    template <class... Args> [[nodiscard]] std::string arg(const Args&... args) const
    {
        return substituteArguments({toString(args)...});
    }

private:
    explicit constexpr TranslatableString(const char* source) : m_source{source} {}

    template <class T> static std::string toString(const T& value)
    {
        if constexpr (std::is_floating_point_v<T>)
            return formatNumber(value);
        else if constexpr (std::is_integral_v<T>)
            return std::to_string(value);
        else
            return std::string{value};
    }
    static std::string formatNumber(double value);
    [[nodiscard]] std::string substituteArguments(std::initializer_list<std::string> args) const;

    const char* m_source = "";
};

[[nodiscard]] std::string join(std::span<const std::string> parts, std::string_view separator);

} // namespace diorama
