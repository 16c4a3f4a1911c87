#include "app/core/Language.h"

#include "model/core/TranslatableString.h"
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>
#include <array>

namespace diorama {

namespace {
/// lupdate names a context with its namespace or without, depending on how much of the file it understood.
class TranslationCatalog final : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override
    {
        const QString text = QTranslator::translate(context, source, disambiguation, count);
        return text.isNull() ? QTranslator::translate(QByteArray{context}.prepend("diorama::").constData(), source,
                                                      disambiguation, count)
                             : text;
    }
};

/// Cached, because the menus query it after every edit.
QString& getCachedLanguage()
{
    static QString code = QSettings{}.value("language").toString();
    return code;
}

/// The first of the user's languages that there is a catalogue for.
QString resolveLanguage()
{
    for (const QString& requested :
         getStoredLanguage().isEmpty() ? QLocale::system().uiLanguages() : QStringList{getStoredLanguage()}) {
        const QLocale locale{requested};
        for (const Language& language : getLanguages())
            if (const QLocale candidate{language.code};
                candidate.language() == locale.language() && candidate.script() == locale.script())
                return language.code;
    }
    return "en";
}
} // namespace

std::span<const Language> getLanguages()
{
    static constexpr std::array<Language, 3> all{{{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}}};
    return all;
}

QString getStoredLanguage() { return getCachedLanguage(); }

void storeLanguage(const QString& code) { QSettings{}.setValue("language", getCachedLanguage() = code); }

void installLanguage()
{
    // Never destroyed, since other threads may translate an error until the process exits.
    static auto* const catalog = new TranslationCatalog;
    const QString code = resolveLanguage();
    if (!catalog->load(":/translations/diorama_" + code)) return;
    TranslatableString::setTranslator([](const char* source) {
        const QString text = catalog->translate("TranslatableString", source, nullptr, -1);
        return text.isNull() ? std::string{source} : text.toStdString();
    });
    if (!QCoreApplication::instance()) return;
    QCoreApplication::installTranslator(catalog);
    auto* qtCatalog = new QTranslator{QCoreApplication::instance()};
    if (qtCatalog->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtCatalog);
}

} // namespace diorama
