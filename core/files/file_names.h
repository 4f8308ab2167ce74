#pragma once

#include "core/base/result.h"

#include <QSet>
#include <QString>

namespace skinsmith {

/// Users' text as one harmless part of a path: letters, digits, "-" and "_", and not too many of them.
QString safeFileName(const QString& text);

/// Fails for a new folder that is named like a picture or a video, since the user then expects such a file.
Status checkFolderName(const QString& path);

/// Hands out names that differ even where letter case does not count, by numbering repeats.
class UniqueNames {
public:
    QString take(const QString& wanted);

private:
    QSet<QString> m_taken;
};

} // namespace skinsmith
