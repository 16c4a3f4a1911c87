#pragma once

#include "model/core/Result.h"

#include <QString>

#include <filesystem>

namespace diorama {

// The lower layers store text as UTF-8.

[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
[[nodiscard]] inline QString toQt(const std::string& text) { return QString::fromStdString(text); }
[[nodiscard]] inline QString toQt(TranslatableString text) { return toQt(text.str()); }
[[nodiscard]] inline QString toQt(const Error& error) { return QString::fromUtf8(error.what()); }
[[nodiscard]] inline QString toQt(const std::filesystem::path& path) { return toQt(path.string()); }
[[nodiscard]] inline std::filesystem::path toPath(const QString& text) { return text.toStdString(); }

/// Escapes `text` for a tooltip, which would otherwise interpret `<b>` as markup.
[[nodiscard]] inline QString escapeForTooltip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// Escapes `text` for a menu item, a button or a tab, which would otherwise interpret `&` as a mnemonic.
[[nodiscard]] inline QString escapeMnemonics(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

} // namespace diorama
