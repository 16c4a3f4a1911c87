#include "serialization/json/JsonWriter.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>

namespace diorama {

JsonWriter& JsonWriter::raw(std::string_view json)
{
    const char last = m_text.empty() ? '\n' : m_text.back();
    if (last != '{' && last != '[' && last != ':' && last != '\n') m_text += ',';
    return append(json);
}

JsonWriter& JsonWriter::string(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        raw({});
        m_text += '"';
        m_text += text;
        m_text += '"';
        return *this;
    }
    return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

template <class Number> JsonWriter& JsonWriter::writeDigits(Number amount)
{
    std::array<char, 32> buffer; // NOLINT(*-member-init): written by to_chars
    return raw({buffer.data(), std::to_chars(buffer.begin(), buffer.end(), amount).ptr});
}

JsonWriter& JsonWriter::writeInteger(std::int64_t amount) { return writeDigits(amount); }

JsonWriter& JsonWriter::number(float amount)
{
    if (std::abs(amount) < 1e7F && amount == static_cast<float>(static_cast<int>(amount)))
        return writeDigits(static_cast<int>(amount));
    return std::isfinite(amount) ? writeDigits(amount) : raw("null");
}

JsonWriter& JsonWriter::number(double amount)
{
    if (std::abs(amount) < 1e15 && amount == std::floor(amount)) return writeDigits(static_cast<std::int64_t>(amount));
    return std::isfinite(amount) ? writeDigits(amount) : raw("null");
}

JsonWriter& JsonWriter::floats(std::span<const float> values)
{
    beginArray();
    for (const float amount : values)
        number(amount);
    return endArray();
}

JsonWriter& JsonWriter::asset(const AssetRef& ref)
{
    const auto [entry, isNew] = m_paths.try_emplace(ref.symbol());
    if (isNew) {
        const auto redirectEntry = m_redirects.find(ref.file().string());
        const AssetRef target = redirectEntry == m_redirects.end() ? ref : ref.withFile(redirectEntry->second);
        entry->second = JsonWriter{}.string(target.relativeTo(m_base)).take();
    }
    return raw(entry->second);
}

JsonWriter& JsonWriter::typedArray(const TypedArray& array)
{
    if (m_extractedArrays && !array.empty()) {
        m_extractedArrays->push_back(array);
        return raw({&arrayPlaceholder, 1});
    }
    beginArray();
    for (std::size_t chunk = 0; chunk < array.chunkCount(); ++chunk)
        for (const auto element : array.getChunkFloats(chunk) | std::views::chunk(array.width()))
            floats(element);
    return endArray();
}

JsonWriter& JsonWriter::members(const ValueMap& map)
{
    for (const auto& [name, data] : map)
        key(name).value(data);
    return *this;
}

JsonWriter& JsonWriter::value(const Value& data)
{
    if (const auto elements = data.elements(); !elements.empty()) return floats(elements);
    if (const auto* text = data.getIf<std::string>()) return string(*text);
    if (const auto* ref = data.getIf<AssetRef>()) return asset(*ref);
    if (const auto* flag = data.getIf<bool>()) return boolean(*flag);
    if (const auto* amount = data.getIf<float>()) return number(*amount);
    if (const auto* amount = data.getIf<double>()) return number(*amount);
    if (const auto* amount = data.getIf<std::int64_t>()) return integer(*amount);
    if (const auto* amount = data.getIf<LongNumber>()) return raw(amount->digits);
    if (const auto* ref = data.getIf<NodeRef>(); ref && !ref->id.empty()) return string(ref->id);
    if (const auto* map = data.getIf<ValueMap>()) return beginObject().members(*map).endObject();
    if (const auto* array = data.getIf<TypedArray>()) return typedArray(*array);
    const auto* list = data.getIf<ValueList>();
    if (!list) return raw("null");
    beginArray();
    for (const Value& item : *list)
        value(item);
    return endArray();
}

std::string toJsonText(const Value& value) { return JsonWriter{}.value(value).take(); }

} // namespace diorama
