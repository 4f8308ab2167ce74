#pragma once

#include "core/model/clip.h"

#include <QRect>

namespace skinsmith {

/// Where a clip's steps lie on the strip: time runs evenly, so widths follow durations.
class StripGeometry {
public:
    static constexpr int rulerHeight = 17;
    /// Over each thumbnail, for its number, marks and handles.
    static constexpr int bandHeight = 16;

    StripGeometry(const Clip& clip, QSize size);

    /// The least width at which the clip's shortest step can still be seen and hit.
    static int widthNeededFor(const Clip& clip);

    int stepCount() const { return static_cast<int>(m_starts.size()) - 1; }
    double durationMs() const { return m_starts.last(); }
    double xOf(double timeMs) const;
    /// Clamped to the clip.
    double timeAt(double x) const;
    QRect boxOf(int step) const;
    /// The parts of a step that are dragged to move it and to change its duration. The rest scrubs.
    QRect gripOf(int step) const;
    QRect edgeOf(int step) const;

    /// The step before which something dropped at `x` would stand, up to the count.
    int gapAt(double x) const;

    /// A round number of milliseconds that leaves room for a label at every tick.
    double tickIntervalMs() const;

private:
    /// Each step's start, then the clip's end.
    QList<double> m_starts;
    QRect m_track;
};

} // namespace skinsmith
