#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace diorama {

/// An interned string: one pointer to copy, compare and hash. For the few strings that very many nodes repeat.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text);

    [[nodiscard]] const std::string& str() const { return m_text ? *m_text : emptyText(); }
    [[nodiscard]] bool empty() const { return m_text == nullptr; }
    bool operator==(const Symbol&) const = default;

private:
    friend struct std::hash<Symbol>;
    static const std::string& emptyText();

    const std::string* m_text = nullptr;
};

/// Lets an unordered container with string keys be searched by `string_view`.
struct StringHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
};

} // namespace diorama

template <> struct std::hash<diorama::Symbol> {
    std::size_t operator()(diorama::Symbol symbol) const noexcept { return std::hash<const void*>{}(symbol.m_text); }
};
