#pragma once

#include "core/packaging/conversion.h"

/// The programs that load Codex pets, and what each would make of a skin.
namespace skinsmith {

struct Loading {
    QString runtime;
    /// Each is a sentence or two: what stops it, and the fix. With none, it loads.
    QStringList stops;
};

/// A skin that is no pet yet is judged as the pet that it would be exported as.
QList<Loading> loadingsOf(const Skin& skin);

/// The folder of a pet's version 1 copy, beside the pet's own.
QString folderOfVersion1Copy(const QString& output);
/// Without the look poses and the neutral pose, and with an id that suits that folder, so that both can be
/// installed.
Inspection version1CopyOf(const Inspection& source, const QString& id);

/// Writes the pet, and then its version 1 copy.
Outcome convertWithVersion1Copy(const Inspection& source, const ConversionRequest& request);

} // namespace skinsmith
