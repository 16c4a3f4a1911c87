#include "model/core/Limits.h"
#include "model/core/Progress.h"
#include "serialization/json/Cbor.h"
#include "serialization/json/Json.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

/// Stores the parser's read position in `*lastReadPosition`, because the SAX interface does not expose it.
struct TrackingIterator : std::iterator_traits<const char*> {
    using iterator_category = std::input_iterator_tag; // NOLINT(readability-identifier-naming)

    const char* position;
    const char** lastReadPosition;

    char operator*() const { return *position; }
    TrackingIterator& operator++()
    {
        *lastReadPosition = position++;
        return *this;
    }
    bool operator==(const TrackingIterator& other) const { return position == other.position; }
};

std::string describeSyntaxError(std::string_view text, std::size_t offset, std::string_view message)
{
    const std::string_view line = text.substr(offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1);
    for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>", "|||||||"})
        if (line.starts_with(marker))
            return TranslatableString::tr("a merge conflict marker (%1); resolve the conflict first").arg(marker);
    if (text.substr(0, 4).contains('\0') || message.contains("UTF-8"))
        return TranslatableString::tr("this is not UTF-8 text; save the file as UTF-8").str();
    const bool atEnd = offset + 1 >= text.size() && !text.ends_with('}') && !text.ends_with('\n');
    if (atEnd || message.contains("unexpected end of input"))
        return TranslatableString::tr("the text ends early; it is empty or cut off").str();

    if (message.contains("invalid literal"))
        return TranslatableString::tr(
                   "malformed JSON: a word needs quotes, a number must be finite, and there are no comments")
            .str();

    // Keep the library's diagnosis, without its error code, position and echo of the input.
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return TranslatableString::tr("malformed JSON: %1")
        .arg(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): nlohmann's SAX interface fixes these names
class JsonDocument::Builder {
public:
    Builder(JsonDocument& document, const Stream& stream)
        : m_document{document}, m_stream{stream}, m_position{document.m_text.data()}
    {
    }

    void run()
    {
        const std::string_view text = m_document.m_text;
        if (m_document.m_encoding == Encoding::Cbor) {
            if (hasIndefiniteLengthStrings(text) ||
                !nlohmann::json::sax_parse(text.data(), text.data() + text.size(), this,
                                           nlohmann::json::input_format_t::cbor))
                throw Error{TranslatableString::tr("the compressed data is damaged")};
            return;
        }
        nlohmann::json::sax_parse(TrackingIterator{{}, std::to_address(text.begin()), &m_position},
                                  TrackingIterator{{}, std::to_address(text.end()), &m_position}, this);
    }

    bool null()
    {
        push(Json::Kind::Null);
        return finishValue();
    }
    bool boolean(bool value)
    {
        push(Json::Kind::Bool).integer = value ? 1 : 0;
        return finishValue();
    }
    bool number_integer(std::int64_t value)
    {
        push(Json::Kind::Integer).integer = value;
        return finishValue();
    }
    bool number_unsigned(std::uint64_t value)
    {
        return value <= INT64_MAX ? number_integer(static_cast<std::int64_t>(value))
                                  : pushText(Json::Kind::LongNumber, std::to_string(value));
    }
    bool number_float(double value, const std::string& digits)
    {
        if (digits.size() > 18 && digits.find_first_not_of("-0123456789") == std::string::npos)
            return pushText(Json::Kind::LongNumber, digits);
        push(Json::Kind::Number).number = value;
        return finishValue();
    }
    bool string(const std::string& value) { return pushText(Json::Kind::String, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(const std::string& value)
    {
        m_key = store(value);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Json::Kind::Object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::Array); }
    bool end_array()
    {
        close();
        return finishValue();
    }
    bool end_object()
    {
        rejectDuplicateKeys(close());
        return finishValue();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error)
    {
        throw m_document.errorAt(offset(), describeSyntaxError(m_document.m_text, offset(), error.what()));
    }

private:
    [[nodiscard]] std::uint32_t offset() const
    {
        return static_cast<std::uint32_t>(m_position - m_document.m_text.data());
    }
    [[nodiscard]] std::uint32_t tokenCount() const { return static_cast<std::uint32_t>(m_document.m_tokens.size()); }

    Slice store(std::string_view value)
    {
        const Slice part{static_cast<std::uint32_t>(m_document.m_strings.size()),
                         static_cast<std::uint32_t>(value.size())};
        m_document.m_strings += value;
        return part;
    }

    Token& push(Json::Kind kind)
    {
        Token& token = m_document.m_tokens.emplace_back(); // filled in place: copying a temporary stalls the CPU
        token.key = std::exchange(m_key, {});
        token.offset = offset();
        token.next = tokenCount();
        token.kind = kind;
        return token;
    }

    bool pushText(Json::Kind kind, std::string_view value)
    {
        push(kind).text = store(value);
        return finishValue();
    }

    bool open(Json::Kind kind)
    {
        constexpr std::size_t formatDepth = 8; // levels that a file format adds around its values
        if (m_openContainers.size() > limits::valueDepth + formatDepth)
            throw m_document.errorAt(
                offset(),
                TranslatableString::tr("value nesting exceeds the limit of %1 levels").arg(limits::valueDepth));
        if (m_openContainers.size() == 1) {
            m_streaming = kind == Json::Kind::Array && m_stream.onItem && m_document.slice(m_key) == m_stream.key;
            m_stringsSizeBeforeStream = m_document.m_strings.size();
        }
        m_openContainers.push_back(tokenCount());
        push(kind).next = UINT32_MAX;
        return true;
    }

    Json close()
    {
        const std::uint32_t index = m_openContainers.back();
        m_openContainers.pop_back();
        Progress::reportStep(offset(), m_document.m_text.size());
        m_document.m_tokens[index].next = tokenCount();
        return {m_document, index};
    }

    bool finishValue()
    {
        if (m_openContainers.size() == 2 && m_streaming) {
            m_stream.onItem({m_document, m_openContainers.back() + 1});
            m_document.m_tokens.resize(m_openContainers.back() + 1);
            m_document.m_strings.resize(m_stringsSizeBeforeStream);
        }
        return true;
    }

    void rejectDuplicateKeys(Json object)
    {
        // Fast path: a bit mask hashed from each key's length and first character rules out most duplicates.
        std::uint64_t seenMask = 0;
        bool mayHaveDuplicates = false;
        for (const Json member : object.members()) {
            const std::string_view name = member.key();
            const std::uint64_t bit =
                std::uint64_t{1} << ((name.size() * 7 + (name.empty() ? 0U : static_cast<unsigned char>(name[0]))) %
                                     64);
            mayHaveDuplicates = mayHaveDuplicates || (seenMask & bit);
            seenMask |= bit;
        }
        if (!mayHaveDuplicates) return;
        m_members.clear();
        for (const Json member : object.members())
            m_members.push_back(member);
        std::ranges::stable_sort(m_members, {}, &Json::key);
        if (const auto duplicate = std::ranges::adjacent_find(m_members, {}, &Json::key); duplicate != m_members.end())
            duplicate[1].fail(TranslatableString::tr("this key appears twice"));
    }

    JsonDocument& m_document;
    const Stream& m_stream;
    const char* m_position;
    std::vector<std::uint32_t> m_openContainers;
    std::vector<Json> m_members;
    Slice m_key{};
    bool m_streaming = false;
    std::size_t m_stringsSizeBeforeStream = 0;
};
// NOLINTEND(readability-identifier-naming)

Json JsonDocument::parse(const Stream& stream)
{
    Builder{*this, stream}.run();
    return {*this, 0};
}

Error JsonDocument::errorAt(std::size_t offset, const std::string& cause) const
{
    if (m_name.empty()) return Error{cause};
    const auto line = 1 + std::ranges::count(m_text.substr(0, offset), '\n');
    return Error{cause}.at(TranslatableString::tr("%1, line %2").arg(m_name, line));
}

void JsonDocument::checkItemLimit(std::string_view key, std::size_t maxCount) const
{
    if (m_text.size() / 3 <= maxCount || std::cmp_less_equal(std::ranges::count(m_text, '{'), maxCount)) return;
    std::size_t depth = 0;
    std::size_t count = 0;
    std::string_view lastKey;
    for (std::size_t index = 0; index < m_text.size(); ++index) {
        const char c = m_text[index];
        if (c == '"') {
            const std::size_t start = ++index;
            while (index < m_text.size() && m_text[index] != '"')
                index += m_text[index] == '\\' ? 2U : 1U;
            if (depth == 1) lastKey = m_text.substr(start, index - start);
        } else if (c == '}' || c == ']') {
            --depth;
        } else if ((c == '{' || c == '[') && ++depth == 3 && lastKey == key && ++count > maxCount) {
            throw errorAt(index, TranslatableString::tr("more nodes than the limit of %1").arg(maxCount));
        }
    }
}

} // namespace diorama
