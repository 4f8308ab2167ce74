#include "core/base/language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace skinsmith {

namespace {

constexpr auto languageKey = "language";

[[maybe_unused]] constexpr std::array builtInNames{
    QT_TRANSLATE_NOOP("BuiltIn", "SmolForge skin"),    QT_TRANSLATE_NOOP("BuiltIn", "Codex pet"),
    QT_TRANSLATE_NOOP("BuiltIn", "OpenPets pet"),      QT_TRANSLATE_NOOP("BuiltIn", "clawd-on-desk pet"),
    QT_TRANSLATE_NOOP("BuiltIn", "hatch-pet pet"),     QT_TRANSLATE_NOOP("BuiltIn", "Clanker Code avatar"),
    QT_TRANSLATE_NOOP("BuiltIn", "Flatland3 sprite"),  QT_TRANSLATE_NOOP("BuiltIn", "Issue stone"),
    QT_TRANSLATE_NOOP("BuiltIn", "Thunder drum"),      QT_TRANSLATE_NOOP("BuiltIn", "Code anvil"),
    QT_TRANSLATE_NOOP("BuiltIn", "Branch signpost"),   QT_TRANSLATE_NOOP("BuiltIn", "Forge lantern"),
    QT_TRANSLATE_NOOP("BuiltIn", "Site beacon"),       QT_TRANSLATE_NOOP("BuiltIn", "Approval bell"),
    QT_TRANSLATE_NOOP("BuiltIn", "Transcript scroll"), QT_TRANSLATE_NOOP("BuiltIn", "Code"),
    QT_TRANSLATE_NOOP("BuiltIn", "Actions"),           QT_TRANSLATE_NOOP("BuiltIn", "Sites"),
    QT_TRANSLATE_NOOP("BuiltIn", "Transcripts")};

std::unique_ptr<QSettings> sharedSettings() {
    return std::make_unique<QSettings>("Skinsmith", "skinsmith");
}

Language languageOfSystem() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QLocale locale(tag);
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript) {
            return Language::Chinese;
        }
        if (locale.language() == QLocale::Spanish || locale.language() == QLocale::English) {
            return locale.language() == QLocale::Spanish ? Language::Spanish : Language::English;
        }
    }
    return Language::English;
}

void installCatalogue(QCoreApplication& application, const QString& path) {
    auto* translator = new QTranslator(&application);
    if (translator->load(path)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language storedLanguage() {
    return valueNamed(sharedSettings()->value(languageKey).toString(), languageNames)
        .value_or(Language::System);
}

void storeLanguage(Language language) {
    sharedSettings()->setValue(languageKey, nameOf(language, languageNames));
}

Language currentLanguage() {
    const std::optional<Language> forced =
        valueNamed(qEnvironmentVariable("SKINSMITH_LANGUAGE"), languageNames);
    const Language chosen = forced ? *forced : storedLanguage();
    return chosen == Language::System ? languageOfSystem() : chosen;
}

void installTranslations(QCoreApplication& application, Language language) {
    const QString name = nameOf(language, languageNames);
    installCatalogue(application, ":/translations/skinsmith_" + name + ".qm");
    if (language != Language::English) {
        installCatalogue(application,
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name + ".qm");
        // An English thousands comma would read as a decimal one in Spanish.
        if (language != languageOfSystem()) {
            QLocale::setDefault(QLocale(name));
        }
    }
}

QString translatedName(const QString& name) {
    return QCoreApplication::translate("BuiltIn", name.toUtf8());
}

} // namespace skinsmith
