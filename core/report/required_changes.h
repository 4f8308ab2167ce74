#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// One thing for a contributor to do.
struct RequiredChange {
    QString what;
    /// Its clips or files. Empty for the whole skin.
    QString where;
    QString remedy;
    /// A shell command that does it, if there is one.
    QString command;
};

/// What a reviewer asked for, then the errors, the gravest first. `path` is for the commands.
QList<RequiredChange> requiredChangesOf(const Inspection& inspection, const QString& path);
/// The few most visible warnings.
QList<RequiredChange> advisedChangesOf(const Inspection& inspection, const QString& path);
/// The checklist's items that the clip failed, as sentences.
QStringList failuresOf(const Inspection& inspection, int clip);

} // namespace skinsmith
