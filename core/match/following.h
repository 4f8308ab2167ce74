#pragma once

#include "core/match/match.h"
#include <QMap>

namespace skinsmith {

/// What became of one part of the figure in one frame.
struct Followed {
    Match match;
    /// From 0 to 1, for that part.
    double confidence = 0;
    bool isPinned = false;
    /// It was reached through a pinned frame.
    bool isGuided = false;

    /// An empty frame is not.
    bool isMatched() const { return !match.forward.confidences.values().isEmpty(); }
    bool isSure() const;
    /// Of one piece of it.
    bool isSureOf(const QList<QPointF>& piece) const;
};

/// Follows the part of `source` that lies at `part` into each of `frames`. A frame that is unlike the source
/// is reached through others that are like both. `pins` are by the index of their frame, and also guide the
/// frames that are like it.
QList<Followed> follow(const Frame& source, const QList<QPointF>& part, const QList<Frame>& frames,
                       const QMap<int, QList<Pin>>& pins = {});

} // namespace skinsmith
