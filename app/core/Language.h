#pragma once

#include <QString>
#include <span>

namespace diorama {

struct Language {
    const char* code;
    const char* nativeName;
};

[[nodiscard]] std::span<const Language> getLanguages();
/// Empty to follow the system.
[[nodiscard]] QString getStoredLanguage();
void storeLanguage(const QString& code);

/// Installs the translator for `TranslatableString`, and for Qt if the application object exists.
void installLanguage();

} // namespace diorama
