#pragma once

#include "core/base/names.h"

#include <QCoreApplication>

namespace skinsmith {

enum class Language { System, English, Chinese, Spanish };

constexpr Names<Language, 4> languageNames{{{Language::System, "system"},
                                            {Language::English, "en"},
                                            {Language::Chinese, "zh_CN"},
                                            {Language::Spanish, "es"}}};

/// The setting, which the studio and the command line share.
Language storedLanguage();
void storeLanguage(Language language);

/// SKINSMITH_LANGUAGE, or else the setting, or else the first of the system's languages that there is a
/// catalogue for.
Language currentLanguage();

/// The application owns them. English has a catalogue too, which turns "%n pixel(s)" into words.
void installTranslations(QCoreApplication& application, Language language = currentLanguage());

/// For a name that comes from a built-in contract or the built-in stage. Any other stays as it is.
QString translatedName(const QString& name);

} // namespace skinsmith
