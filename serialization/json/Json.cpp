#include "serialization/json/Json.h"

#include "model/core/Limits.h"

#include <cfloat>
#include <charconv>
#include <cmath>

namespace diorama {

Json Json::operator[](const char* key) const
{
    if (!*this) return *this;
    const std::string_view requested{key};
    for (const Json member : members())
        if (member.key() == requested) return member;
    return {*m_document, m_index, key};
}

Json::Range Json::getChildren(Kind requested) const
{
    const Iterator last{m_document, m_document->m_tokens[m_index].next};
    if (!*this) return {last, last};
    if (kind() != requested)
        failExpected(requested == Kind::Array ? TranslatableString::tr("expected a list")
                                              : TranslatableString::tr("expected an object"));
    return {{m_document, m_index + 1}, last};
}

std::vector<Json> Json::list() const
{
    std::vector<Json> result;
    for (const Json item : items())
        result.push_back(item);
    return result;
}

bool Json::boolean() const
{
    if (kind() != Kind::Bool) failExpected(TranslatableString::tr("expected true or false"));
    return m_document->m_tokens[m_index].integer != 0;
}

double Json::number() const
{
    const auto& token = m_document->m_tokens[m_index];
    if (kind() == Kind::Number) return token.number;
    if (kind() == Kind::Integer) return static_cast<double>(token.integer);
    if (kind() != Kind::LongNumber) failExpected(TranslatableString::tr("expected a number"));
    const std::string_view digits = m_document->slice(token.text);
    double value = 0;
    std::from_chars(digits.begin(), digits.end(), value);
    return value;
}

float Json::floatOr(float fallback) const
{
    if (!*this) return fallback;
    const auto value = static_cast<float>(number());
    if (!std::isfinite(value)) fail(TranslatableString::tr("%1 does not fit a 32-bit float").arg(number()));
    return value + 0.0F; // never -0
}

std::size_t Json::index(std::size_t count) const
{
    const double value = number();
    if (value < 0 || value != std::floor(value))
        failExpected(TranslatableString::tr("expected a non-negative integer"));
    if (value >= static_cast<double>(count))
        fail(TranslatableString::tr("%1 is out of range; it must be less than %2").arg(value, count));
    return static_cast<std::size_t>(value);
}

std::string_view Json::string() const
{
    if (kind() != Kind::String) failExpected(TranslatableString::tr("expected a string"));
    return m_document->slice(m_document->m_tokens[m_index].text);
}

void Json::readFloats(std::span<float> out) const
{
    if (!*this) return;
    const auto failWrongShape = [&] { fail(TranslatableString::tr("expected a list of %1 numbers").arg(out.size())); };
    if (kind() != Kind::Array || m_document->m_tokens[m_index].next != m_index + 1 + out.size()) failWrongShape();
    for (float* next = out.data(); const Json item : items()) {
        if (!item.isNumber()) failWrongShape();
        *next++ = item.floatOr(0);
    }
}

Value Json::toValue(std::size_t maxDepth) const
{
    const auto& token = m_document->m_tokens[m_index];
    if (kind() >= Kind::Array && maxDepth == 0)
        fail(TranslatableString::tr("value nesting exceeds the limit of %1 levels").arg(limits::valueDepth));
    switch (kind()) {
    case Kind::Missing: failExpected({});
    case Kind::Null: return {};
    case Kind::Bool: return boolean();
    case Kind::Integer: return token.integer;
    case Kind::Number: return token.number;
    case Kind::LongNumber: return LongNumber{std::string{m_document->slice(token.text)}, number()};
    case Kind::String: return std::string{string()};
    case Kind::Array: {
        ValueList list;
        for (const Json item : items())
            list.push_back(item.toValue(maxDepth - 1));
        return list;
    }
    case Kind::Object: break;
    }
    ValueMap map;
    for (const Json member : members())
        map.emplace_back(member.key(), member.toValue(maxDepth - 1));
    return map;
}

std::size_t Json::offset() const { return m_document->m_tokens[m_index].offset; }

void Json::fail(const std::string& cause) const
{
    // An array item is reported with the key of its array.
    std::string_view name = key();
    for (std::uint32_t ancestorIndex = m_index; name.empty() && ancestorIndex-- > 0;) {
        const auto& token = m_document->m_tokens[ancestorIndex];
        if (token.next <= m_index) continue;
        if (token.kind != Kind::Array) break;
        name = m_document->slice(token.key);
    }
    throw m_document->errorAt(offset(), name.empty() ? cause : '"' + std::string{name} + "\": " + cause);
}

void Json::failExpected(TranslatableString cause) const
{
    if (m_missingKey)
        throw m_document->errorAt(offset(), TranslatableString::tr("\"%1\" is missing").arg(m_missingKey));
    fail(cause);
}

Result<Value> parseValue(std::string_view text)
{
    return catchError([&] { return JsonDocument{text, {}}.parse().toValue(); });
}

} // namespace diorama
