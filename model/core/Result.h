#pragma once

#include "model/core/TranslatableString.h"

#include <cstdint>
#include <expected>
#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>

namespace diorama {

enum class ErrorCode : std::uint8_t {
    InvalidInput, ///< a file's content, an argument or a request is rejected
    FileAccess,   ///< the operating system failed to read or write a file
    Usage,        ///< the command line is malformed
};

/// An expected failure, worded so that a user can act on it.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause, ErrorCode code = ErrorCode::InvalidInput)
        : std::runtime_error{cause}, m_code{code}
    {
    }
    explicit Error(TranslatableString cause, ErrorCode code = ErrorCode::InvalidInput) : Error{cause.str(), code} {}

    [[nodiscard]] ErrorCode code() const { return m_code; }
    /// The file, line, node or property that it concerns, outermost first; empty if it has none.
    [[nodiscard]] std::string_view location() const { return {what(), m_locationLength}; }
    /// The location and the cause.
    [[nodiscard]] std::string message() const { return what(); }

    /// The same failure, with `outerLocation` before its location.
    [[nodiscard]] Error at(std::string_view outerLocation) const
    {
        Error error{std::string{outerLocation} + ": " + what(), m_code};
        error.m_locationLength = outerLocation.size() + (m_locationLength == 0 ? 0 : 2 + m_locationLength);
        return error;
    }

private:
    ErrorCode m_code;
    std::size_t m_locationLength = 0;
};

/// A std::expected that converts from an Error, and whose `value()` and `->` throw that Error itself. Inside
/// `catchError`, they propagate it to the caller of `catchError`.
template <class T = void> class [[nodiscard]] Result : public std::expected<T, Error> {
public:
    Result()
        requires std::is_void_v<T>
    = default;
    template <class U = T>
        requires std::is_convertible_v<U, T>
    Result(U&& value) : std::expected<T, Error>{std::in_place, std::forward<U>(value)}
    {
    }
    Result(const Error& error) : std::expected<T, Error>{std::unexpect, error} {}

    /// Returns a reference from an lvalue, and the moved value from an rvalue.
    template <class Self> decltype(auto) value(this Self&& self)
    {
        if (!self.has_value()) throw Error{self.error()};
        if constexpr (std::is_lvalue_reference_v<Self>)
            return *self;
        else if constexpr (!std::is_void_v<T>)
            return T(*std::forward<Self>(self));
    }
    T* operator->() { return &value(); }
    const T* operator->() const { return &value(); }
};

/// Runs `body`, and returns its value or the Error that it throws.
template <class Body> Result<std::invoke_result_t<Body&>> catchError(Body&& body) // NOLINT(*-missing-std-forward)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Body&>>) {
            body();
            return {};
        } else {
            return body();
        }
    } catch (const Error& error) {
        return error;
    }
}

} // namespace diorama
