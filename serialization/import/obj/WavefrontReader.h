#pragma once

#include "model/core/Result.h"

#include <charconv>
#include <optional>
#include <string_view>

namespace diorama {

/// Splits the text of an OBJ or MTL file into statements and their arguments.
class WavefrontReader {
public:
    /// `name` is for errors. Throws if `text` is UTF-16.
    WavefrontReader(std::string_view text, std::string name);

    /// Moves to the next statement, and returns its keyword; empty at the end of the text.
    [[nodiscard]] std::string_view readKeyword();
    /// Empty at the end of the statement, or at a comment.
    [[nodiscard]] std::string_view readToken();
    [[nodiscard]] std::string_view peekToken() const { return auto{*this}.readToken(); }
    /// Consumes the next token only if it is a number, which may be infinite or NaN.
    [[nodiscard]] std::optional<float> readNumber();
    [[nodiscard]] float requireFiniteNumber();
    /// The rest of the line without surrounding whitespace, for a name, which may contain any character.
    [[nodiscard]] std::string_view readRest();

    [[nodiscard]] double getProgress() const;
    /// Throws an Error that names the file and the line.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    void skipSpaces();

    std::string_view m_text;
    std::shared_ptr<const std::string> m_name;
    const char* m_next;
    bool m_isInStatement = false;
};

} // namespace diorama
