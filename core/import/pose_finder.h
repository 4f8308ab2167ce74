#pragma once

#include "core/base/result.h"
#include "core/repair/fitting.h"

namespace skinsmith {

struct FoundPoses {
    /// In reading order, each with only its own pixels, and its corner where it lay in the strip.
    QList<LooseFrame> poses;
    /// How many are in each row, from the top down.
    QList<int> rowLengths;
    /// Between each and the next, if they are in one row.
    QList<int> cuts;
    /// Some touched, and were parted where they are thinnest.
    bool wereParted = false;
};

/// How many runs of art its rows have, which is what finding its poses takes memory for.
qint64 countRuns(const QImage& strip);

/// Finds the poses of a strip, a column or a grid whose ground is clear. They may be unevenly spaced, and
/// overlap in x. No more are made, and none dropped, for the sake of `expected`. Past the limit on poses, it
/// gives only their number.
Result<FoundPoses, qsizetype> findPoses(const QImage& strip, std::optional<int> expected);

/// The same, where the artist has said that they part. A cut goes through a piece only if it is near its
/// middle.
FoundPoses cutPoses(const QImage& strip, QList<int> cuts);

/// Moves the later rows up, so that all stand on the first one's ground.
void unfoldRows(QList<LooseFrame>& poses, const QList<int>& rowLengths);

/// Lays poses that were drawn side by side over each other, without moving them up or down.
void stackPoses(QList<LooseFrame>& poses, bool stand);

} // namespace skinsmith
