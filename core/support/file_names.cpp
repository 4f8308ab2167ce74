#include "core/support/file_names.h"

#include "core/support/text.h"

namespace skinsmith {

QString safeFileName(const QString& text) {
    constexpr int longest = 64;
    // Beyond ASCII a letter takes up to three bytes of a name's 255, and a name may have two such parts.
    const bool isAscii = text.toUtf8().size() == text.size();
    QString name = text.left(isAscii ? longest : longest / 2);
    for (QChar& character : name) {
        character = character.isLetterOrNumber() || character == '-' ? character : QChar('_');
    }
    return name.isEmpty() ? "_" : name;
}

QString UniqueNames::take(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number) {
        name = fill("%1-%2", wanted, number);
    }
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace skinsmith
