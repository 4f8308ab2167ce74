#pragma once

#include "core/repair/fitting.h"
#include "core/repair/repair.h"

namespace skinsmith {

struct ImportedClip {
    QString name;
    /// Set when it is only one row of that clip.
    std::optional<int> firstStep;
    /// Of the skin's frame size.
    QList<QImage> cells;
    /// One for each cell, or none.
    QList<double> durationsMs;
    /// For a project: each pose at its own resolution, how that gives its cell, and where they came from.
    QList<QImage> masters;
    QList<PosePlacement> placements;
    ImportSource source;
    /// It is the project's own copy of the source, cut again.
    bool isRemembered = false;
};

/// Puts the clips into the repair's skin, in place of those of their names, as far as its format can hold
/// them.
Status installClips(const QList<ImportedClip>& clips, Repair& repair);

/// The clip's own, or else the contract's if the number of frames is right, or else a usual rate.
QList<double> durationsFor(const ImportedClip& clip, const ClipSpec* spec);

} // namespace skinsmith
