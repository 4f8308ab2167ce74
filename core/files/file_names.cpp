#include "core/files/file_names.h"

#include "core/base/read_failure.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace skinsmith {

QString safeFileName(const QString& text) {
    constexpr int longest = 64;
    // Beyond ASCII a letter takes up to three bytes of a name's 255, and a name may have two such parts.
    const bool isAscii = text.toUtf8().size() == text.size();
    QString name = text.left(isAscii ? longest : longest / 2);
    for (QChar& character : name) {
        if (!character.isLetterOrNumber() && character != '-') {
            character = QChar('_');
        }
    }
    return name.isEmpty() ? "_" : name;
}

Status checkFolderName(const QString& path) {
    const QFileInfo folder(path);
    if (folder.isDir() || folder.suffix().isEmpty()) {
        return Done{};
    }
    const QString type = QMimeDatabase().mimeTypeForFile(folder, QMimeDatabase::MatchExtension).name();
    if (type.startsWith("image/") || type.startsWith("video/")) {
        return errorIn(path,
                       formatText(Tr::tr("Not written: this command does not write a .%1 file. For a folder "
                                         "of that name, end it with “/”."),
                                  folder.suffix()));
    }
    return Done{};
}

QString UniqueNames::take(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number) {
        name = formatText("%1-%2", wanted, number);
    }
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace skinsmith
