#pragma once

#include "core/document/inspection.h"

namespace skinsmith {

struct Fact {
    QString label;
    QString value;
};

/// What `info` prints and the inspector shows.
QList<Fact> describe(const Inspection& inspection);

/// "6 frames, 1.10 s".
QString describe(const Clip& clip);

/// The frame's place, then each of its findings on a line.
QString describe(const Inspection& inspection, FrameRef frame);

} // namespace skinsmith
