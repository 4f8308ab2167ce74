#pragma once

#include <QCoreApplication>
#include <QSize>
#include <QString>

#include <concepts>

namespace skinsmith {

/// The translation context of all code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(skinsmith::Tr)
};

inline QString toText(const QString& text) {
    return text;
}

template <std::integral Integer>
QString toText(Integer number) {
    return QString::number(number);
}

QString toText(double number);
QString toText(QSize size);

/// Fills %1, %2… in one pass, so a "%2" in a user's file name stays as it is.
template <typename... Values>
QString formatText(const QString& pattern, const Values&... values) {
    return pattern.arg(toText(values)...);
}

/// "+3", "−2.5" or "0".
QString signedText(double number);

/// One line that cannot steer a terminal: control and bidirectional characters become visible escapes.
QString printable(const QString& text);

} // namespace skinsmith
