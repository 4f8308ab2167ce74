#pragma once

#include "core/image/parts.h"

namespace skinsmith {

/// Something that an image model drew beside the character.
struct Clutter {
    enum class Kind { Line, Border, Text, Mark, Seams };

    Kind kind = Kind::Mark;
    QRect bounds;
    /// The artist has asked for it.
    bool isKept = false;

    /// A thin line is hard to hit, and a border is not what lies within it.
    bool isAt(QPoint point) const;
};

/// Erases it from a strip whose ground is clear, unless one of the `clicks` is on it.
QList<Clutter> eraseClutter(QImage& strip, const QList<QPoint>& clicks);

/// Such as "2 lines, 1 label", of those that are not kept.
QString clutterText(const QList<Clutter>& clutter);

} // namespace skinsmith
