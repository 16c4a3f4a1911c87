#pragma once

#include "model/core/Limits.h"
#include "model/core/Result.h"
#include "model/values/Value.h"

#include <functional>

namespace diorama {

class JsonDocument;

/// A value in a parsed document, or a missing value. On a type mismatch, each accessor throws an Error that names the
/// file, the line and the key. Use it inside `catchError`.
class Json {
public:
    enum class Kind : std::uint8_t { Missing, Null, Bool, Integer, Number, LongNumber, String, Array, Object };

    /// Iterates over an array's items or an object's members.
    class Iterator {
    public:
        Json operator*() const { return {*m_document, m_index}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        friend class Json;
        Iterator(const JsonDocument* document, std::uint32_t index) : m_document{document}, m_index{index} {}

        const JsonDocument* m_document;
        std::uint32_t m_index;
    };

    /// A missing value has no items.
    struct Range {
        Iterator first;
        Iterator last;
        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return last; }
    };

    [[nodiscard]] Kind kind() const;
    explicit operator bool() const { return !m_missingKey; }
    [[nodiscard]] bool isNull() const { return kind() == Kind::Null; }
    [[nodiscard]] bool isNumber() const { return kind() >= Kind::Integer && kind() <= Kind::LongNumber; }
    /// The key of this value in its parent object.
    [[nodiscard]] std::string_view key() const;

    /// A member of an object. Every member of a missing value is missing too.
    [[nodiscard]] Json operator[](const char* key) const;
    [[nodiscard]] Range items() const { return getChildren(Kind::Array); }
    [[nodiscard]] Range members() const { return getChildren(Kind::Object); }
    [[nodiscard]] std::vector<Json> list() const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    /// An integer in the range [0, `count`).
    [[nodiscard]] std::size_t index(std::size_t count = std::size_t{1} << 40U) const;
    [[nodiscard]] std::string_view string() const;
    /// Reads an array of exactly `out.size()` numbers. A missing value leaves `out` unchanged.
    void readFloats(std::span<float> out) const;
    [[nodiscard]] Value toValue(std::size_t maxDepth = limits::valueDepth) const;

    [[nodiscard]] Value valueOrNull() const { return *this ? toValue() : Value{}; }
    [[nodiscard]] bool booleanOr(bool fallback) const { return *this ? boolean() : fallback; }
    [[nodiscard]] float floatOr(float fallback) const;
    [[nodiscard]] std::size_t indexOr(std::size_t fallback) const { return *this ? index() : fallback; }
    [[nodiscard]] std::string_view stringOr(std::string_view fallback) const { return *this ? string() : fallback; }
    template <class Vector> [[nodiscard]] Vector vectorOr(Vector fallback) const
    {
        readFloats({&fallback[0], static_cast<std::size_t>(Vector::length())});
        return fallback;
    }

    /// The byte offset of the value, for `JsonDocument::errorAt`.
    [[nodiscard]] std::size_t offset() const;
    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail(TranslatableString cause) const { fail(cause.str()); }

    /// Runs `body`, and adds this value's location to any Error that it throws.
    template <class Body> auto runWithErrorLocation(const Body& body) const { return check(catchError(body)); }
    /// Returns the value of `result`, or throws its error with this value's location.
    template <class T> T check(Result<T> result) const // NOLINT(performance-unnecessary-value-param): it is moved
    {
        if (!result) fail(result.error().message());
        return std::move(result).value();
    }

private:
    friend class JsonDocument;
    Json(const JsonDocument& document, std::uint32_t index, const char* missingKey = nullptr)
        : m_document{&document}, m_index{index}, m_missingKey{missingKey}
    {
    }

    [[nodiscard]] Range getChildren(Kind requested) const;

    [[noreturn]] void failExpected(TranslatableString cause) const;

    const JsonDocument* m_document;
    std::uint32_t m_index; ///< of the value, or of the object that lacks it
    const char* m_missingKey;
};

/// JSON text, or the same data as CBOR, read through nlohmann's SAX interface into a flat list of tokens.
class JsonDocument {
public:
    /// Passes each item of the top-level array `key` to `onItem` as soon as it is parsed, then discards it.
    struct Stream {
        std::string_view key;
        std::function<void(Json item)> onItem;
    };

    enum class Encoding : bool { Text, Cbor };

    /// `text` must outlive the document. Errors are prefixed with `name` and a line number, unless `name` is empty.
    JsonDocument(std::string_view text, std::string name, Encoding encoding = Encoding::Text)
        : m_text{text}, m_name{std::move(name)}, m_encoding{encoding}
    {
    }

    /// Throws if the top-level array `key` has more than `maxCount` objects. It only counts brackets, and skips texts
    /// too short to exceed `maxCount`, so oversized input is rejected before parsing.
    void checkItemLimit(std::string_view key, std::size_t maxCount) const;
    /// Returns the root value; throws an Error for malformed text.
    Json parse(const Stream& stream = {});
    [[nodiscard]] Error errorAt(std::size_t offset, const std::string& cause) const;

private:
    friend class Json;
    class Builder;

    struct Slice {
        std::uint32_t start;
        std::uint32_t length;
    };
    struct Token {
        union {
            double number;
            std::int64_t integer;
            Slice text;
        };
        Slice key;
        std::uint32_t offset;
        std::uint32_t next; ///< the index of the token after this one and its descendants
        Json::Kind kind;
    };

    [[nodiscard]] std::string_view slice(Slice part) const { return {m_strings.data() + part.start, part.length}; }

    std::string_view m_text;
    std::string m_name;
    Encoding m_encoding;
    std::vector<Token> m_tokens;
    std::string m_strings;
};

/// Parses JSON `text` into a Value.
[[nodiscard]] Result<Value> parseValue(std::string_view text);

inline Json::Iterator& Json::Iterator::operator++()
{
    m_index = m_document->m_tokens[m_index].next;
    return *this;
}

inline Json::Kind Json::kind() const { return m_missingKey ? Kind::Missing : m_document->m_tokens[m_index].kind; }

inline std::string_view Json::key() const
{
    return m_missingKey ? m_missingKey : m_document->slice(m_document->m_tokens[m_index].key);
}

} // namespace diorama
