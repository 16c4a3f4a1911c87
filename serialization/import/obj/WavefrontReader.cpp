#include "serialization/import/obj/WavefrontReader.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

bool isLineEnd(char letter) { return letter == '\n' || letter == '\r'; }
bool isSeparator(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

} // namespace

WavefrontReader::WavefrontReader(std::string_view text, std::string name)
    : m_text{text}, m_name{std::make_shared<std::string>(std::move(name))}, m_next{text.begin()}
{
    if (text.substr(0, 4).contains('\0'))
        throw Error{TranslatableString::tr("this is not UTF-8 text; save the file as UTF-8")}.at(*m_name);
    if (text.starts_with("\xef\xbb\xbf")) m_next += 3;
}

void WavefrontReader::skipSpaces()
{
    for (; m_next != m_text.end() && !isLineEnd(*m_next); ++m_next) {
        if (isSeparator(*m_next)) continue;
        if (*m_next != '\\') return;
        // A backslash at the end of a line continues the statement.
        const std::string_view rest{m_next + 1, m_text.end()};
        if (rest.empty() || !isLineEnd(rest.front())) return;
        m_next += rest.starts_with("\r\n") ? 2 : 1;
    }
}

std::string_view WavefrontReader::readKeyword()
{
    for (;;) {
        if (std::exchange(m_isInStatement, true)) m_next = std::find_if(m_next, m_text.end(), isLineEnd);
        m_next = std::find_if_not(m_next, m_text.end(), isSeparator);
        if (m_next == m_text.end() || *m_next != '#') return readToken();
    }
}

std::string_view WavefrontReader::readToken()
{
    skipSpaces();
    const char* start = m_next;
    while (m_next != m_text.end() && !isSeparator(*m_next) && *m_next != '#')
        ++m_next;
    return {start, m_next};
}

std::optional<float> WavefrontReader::readNumber()
{
    skipSpaces();
    if (m_next == m_text.end()) return std::nullopt;
    double number = 0;
    const char* start = m_next + (*m_next == '+' ? 1 : 0);
    auto [end, error] = std::from_chars(start, m_text.end(), number);
    if (end != m_text.end() && *end == ',') { // exporters that follow the locale write a decimal comma
        std::string token{start, std::find_if(end, m_text.end(), isSeparator)};
        std::ranges::replace(token, ',', '.');
        end = start + (std::from_chars(token.data(), token.data() + token.size(), number).ptr - token.data());
    }
    if (error != std::errc{} || (end != m_text.end() && !isSeparator(*end) && *end != '#')) return std::nullopt;
    m_next = end;
    return static_cast<float>(number);
}

float WavefrontReader::requireFiniteNumber()
{
    const std::optional<float> number = readNumber();
    if (!number) fail(TranslatableString::tr("expected a number").str());
    if (!std::isfinite(*number)) fail(TranslatableString::tr("contains a number that is not finite").str());
    return *number;
}

std::string_view WavefrontReader::readRest()
{
    skipSpaces();
    const char* start = std::exchange(m_next, std::find_if(m_next, m_text.end(), isLineEnd));
    const std::string_view rest{start, m_next};
    return rest.substr(0, rest.find_last_not_of(" \t") + 1);
}

double WavefrontReader::getProgress() const
{
    return static_cast<double>(m_next - m_text.begin()) / static_cast<double>(m_text.size());
}

void WavefrontReader::fail(const std::string& cause) const
{
    const auto line = 1 + std::count(m_text.begin(), m_next, m_text.contains('\n') ? '\n' : '\r');
    throw Error{cause}.at(TranslatableString::tr("%1, line %2").arg(*m_name, line));
}

} // namespace diorama
