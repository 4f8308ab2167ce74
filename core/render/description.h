#pragma once

#include "core/formats/package/profile_coverage.h"
#include "core/model/inspection.h"

namespace skinsmith {

struct Fact {
    QString label;
    QString value;
};

/// What `info` prints and the inspector shows.
QList<Fact> describe(const Inspection& inspection);

/// "6 frames, 1.10 s".
QString describe(const Clip& clip);

/// "game" and "9 of 15; lacks jump, …".
Fact describe(const ProfileCoverage& coverage);

/// The frame's place, then each of its findings on a line.
QString describe(const Inspection& inspection, FrameRef frame);

} // namespace skinsmith
