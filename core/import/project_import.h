#pragma once

#include "core/import/raw_art.h"
#include "core/repair/fitting.h"
#include "core/repair/repair.h"

namespace skinsmith {

struct ImportedClip {
    QString name;
    /// Set when it is only one row of that clip.
    std::optional<int> firstStep;
    /// One for each pose, or none.
    QList<double> durationsMs;
    /// Each pose at its own resolution, how that gives its cell, and where they came from.
    QList<QImage> masters;
    QList<PosePlacement> placements;
    ImportSource source;
    /// It is the project's own copy of the source, cut again.
    bool isRemembered = false;
};

/// Puts the clips' poses on a layer at their own resolution, in place of those of the clips of their names,
/// and remembers where they came from. The other layers keep what they show in those clips.
Status installClips(const QList<ImportedClip>& clips, Repair& repair);

/// The raw art that a project's clip was imported from, with the choices that were made, to import it again.
Result<RawArt> rememberedArtOf(const Project& project, int clip);

} // namespace skinsmith
