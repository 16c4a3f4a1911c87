#include "editor/widgets/Expression.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace diorama {

namespace {

double applyOperator(char operation, double left, double right)
{
    switch (operation) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    case '/': return left / right;
    default: return right;
    }
}

/// Returns NaN for a syntax error.
class ExpressionReader {
public:
    explicit ExpressionReader(std::string_view text) : m_remaining{text} {}

    double parseExpression()
    {
        const double value = parseSum();
        return consumeOneOf("") == 0 && m_remaining.empty() ? value : NAN;
    }

private:
    /// Consumes and returns the next character if it is in `expected`; otherwise returns 0.
    char consumeOneOf(std::string_view expected)
    {
        m_remaining.remove_prefix(std::min(m_remaining.find_first_not_of(" \t"), m_remaining.size()));
        if (m_remaining.empty() || !expected.contains(m_remaining.front())) return 0;
        return std::exchange(m_remaining, m_remaining.substr(1)).front();
    }

    double parseSum()
    {
        double value = parseProduct();
        while (const char operation = consumeOneOf("+-"))
            value = applyOperator(operation, value, parseProduct());
        return value;
    }

    double parseProduct()
    {
        double value = parseFactor();
        while (const char operation = consumeOneOf("*/"))
            value = applyOperator(operation, value, parseFactor());
        return value;
    }

    double parseFactor()
    {
        if (const char sign = consumeOneOf("+-")) return applyOperator(sign, 0, parseFactor());
        if (consumeOneOf("(") != 0) {
            const double value = parseSum();
            return consumeOneOf(")") != 0 ? value : NAN;
        }
        double value = NAN;
        m_remaining = {std::from_chars(m_remaining.begin(), m_remaining.end(), value).ptr, m_remaining.end()};
        return value;
    }

    std::string_view m_remaining;
};

} // namespace

Result<std::function<double(double)>> parseNumberInput(std::string text)
{
    const Error parseError{TranslatableString::tr("\"%1\" is not a number; try 1.5, 2*3 or +=1").arg(text)};
    std::ranges::replace(text, ',', '.');
    text.erase(0, text.find_first_not_of(" \t"));
    const bool relative = text.size() > 1 && text[1] == '=' && std::string_view{"+-*/"}.contains(text[0]);
    constexpr std::size_t maxLength = 1000;
    const double value = text.size() > maxLength
                             ? NAN
                             : ExpressionReader{std::string_view{text}.substr(relative ? 2 : 0)}.parseExpression();
    const char operation = relative ? text[0] : '=';
    if (!std::isfinite(applyOperator(operation, 1, value)) || !std::isfinite(value)) return parseError;
    return [operation, value](double old) { return applyOperator(operation, old, value); };
}

} // namespace diorama
