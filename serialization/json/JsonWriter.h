#pragma once

#include "model/values/Value.h"

#include <unordered_map>
#include <utility>

namespace diorama {

/// Appends compact JSON to a string, inserting the commas. Numbers use the shortest round-trip form, independent of the
/// locale.
class JsonWriter {
public:
    /// Asset paths are written relative to `base`, or absolute if that is empty.
    explicit JsonWriter(std::filesystem::path base = {}) : m_base{std::move(base)} {}

    JsonWriter& beginObject() { return raw("{"); }
    JsonWriter& endObject() { return append("}"); }
    JsonWriter& beginArray() { return raw("["); }
    JsonWriter& endArray() { return append("]"); }
    JsonWriter& key(std::string_view name) { return string(name).append(":"); }

    JsonWriter& string(std::string_view text);
    JsonWriter& boolean(bool flag) { return raw(flag ? "true" : "false"); }
    /// JSON cannot represent a non-finite number; it is written as null.
    JsonWriter& number(float amount);
    JsonWriter& number(double amount);
    JsonWriter& integer(std::integral auto amount) { return writeInteger(static_cast<std::int64_t>(amount)); }
    JsonWriter& floats(std::span<const float> values);
    template <int size> JsonWriter& floats(const glm::vec<size, float>& vector) { return floats({&vector.x, size}); }
    JsonWriter& value(const Value& data);
    JsonWriter& members(const ValueMap& map);

    /// Appends the JSON text `json` as the next value.
    JsonWriter& raw(std::string_view json);
    /// Appends `text` verbatim. No comma is inserted after a line break.
    JsonWriter& append(std::string_view text)
    {
        m_text += text;
        return *this;
    }

    /// Writes references to the file `from` as references to `to`.
    void redirect(const std::filesystem::path& from, const std::filesystem::path& to)
    {
        m_redirects[from.string()] = to;
    }

    /// Makes `value` append each non-empty TypedArray to `arrays`, and write `arrayPlaceholder` for it.
    void extractArraysTo(std::vector<TypedArray>* arrays) { m_extractedArrays = arrays; }
    static constexpr char arrayPlaceholder = '\x01';

    /// Keeps the buffer capacity and the cache of relative paths.
    void clear() { m_text.clear(); }
    void reserve(std::size_t bytes) { m_text.reserve(bytes); }
    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] std::string take() { return std::exchange(m_text, {}); }

private:
    JsonWriter& writeInteger(std::int64_t amount);
    template <class Number> JsonWriter& writeDigits(Number amount);
    JsonWriter& asset(const AssetRef& ref);
    JsonWriter& typedArray(const TypedArray& array);

    std::string m_text;
    std::filesystem::path m_base;
    std::vector<TypedArray>* m_extractedArrays = nullptr;
    std::unordered_map<std::string, std::filesystem::path> m_redirects;
    std::unordered_map<Symbol, std::string> m_paths;
};

[[nodiscard]] std::string toJsonText(const Value& value);

} // namespace diorama
