#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

struct ImportedClip {
    QString name;
    /// Of the skin's frame size.
    QList<QImage> cells;
    /// One for each cell, or none.
    QList<double> durationsMs;
};

/// Puts the clips into the repair's skin, in place of those of their names, as far as its format can hold
/// them.
Status installClips(const QList<ImportedClip>& clips, Repair& repair);

} // namespace skinsmith
