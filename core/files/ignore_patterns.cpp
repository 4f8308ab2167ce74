#include "core/files/ignore_patterns.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith {
namespace {

bool matchesParts(const QStringList& pattern, const QStringList& path) {
    if (pattern.isEmpty() || path.isEmpty()) {
        return pattern.isEmpty() && path.isEmpty();
    }
    if (pattern.first() == "**") {
        // At the end it stands for at least one name, and anywhere else for none too.
        return pattern.size() == 1 || matchesParts(pattern.mid(1), path) ||
               matchesParts(pattern, path.mid(1));
    }
    return QRegularExpression::fromWildcard(pattern.first(), Qt::CaseSensitive)
               .match(path.first())
               .hasMatch() &&
           matchesParts(pattern.mid(1), path.mid(1));
}

bool matchesPattern(QString pattern, const QStringList& path, bool isFolder) {
    if (pattern.endsWith('/')) {
        if (!isFolder) {
            return false;
        }
        pattern.chop(1);
    }
    // A pattern with no slash matches at any depth.
    const QString anchored = pattern.contains('/') ? QDir::cleanPath(pattern) : "**/" + pattern;
    return matchesParts(anchored.split('/', Qt::SkipEmptyParts), path);
}

} // namespace

bool isIgnoredBy(const QStringList& patterns, const QString& path, bool isFolder) {
    const QStringList parts = path.split('/');
    // As in git, nothing comes back from within a folder that is left out.
    for (qsizetype depth = 1; depth <= parts.size(); ++depth) {
        bool isIgnored = false;
        for (const QString& pattern : patterns) {
            const bool isException = pattern.startsWith('!');
            if (matchesPattern(pattern.mid(isException ? 1 : 0), parts.first(depth),
                               isFolder || depth < parts.size())) {
                isIgnored = !isException;
            }
        }
        if (isIgnored) {
            return true;
        }
    }
    return false;
}

} // namespace skinsmith
