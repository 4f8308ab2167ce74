#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// One thing for a contributor to do.
struct RequiredChange {
    QString what;
    /// Its clips or files. Empty for the whole skin.
    QString where;
    QString remedy;
    /// The rules among them that a repair has to be asked to mend.
    QList<Rule> added;
    bool isMechanical = false;
};

/// What a reviewer asked for, then the errors, the gravest first.
QList<RequiredChange> requiredChangesOf(const Inspection& inspection);
/// The few most visible warnings.
QList<RequiredChange> advisedChangesOf(const Inspection& inspection);
/// One shell command that makes all of those that are mechanical, if any is. It is to be run where `path`
/// leads to the skin.
QString commandFor(const QList<RequiredChange>& changes, const Inspection& inspection, const QString& path);

/// The checklist's items that the clip failed, as sentences.
QStringList failuresOf(const Inspection& inspection, int clip);

/// A report is sent to other people, who should not learn where the reviewer keeps their files.
QString publicPathOf(const QString& path);

} // namespace skinsmith
