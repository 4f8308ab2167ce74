#pragma once

#include "core/image/frame.h"

#include <functional>
#include <span>
#include <vector>

namespace skinsmith {

/// The pieces that a frame's art falls into. Pieces with one clear pixel between them are one.
struct Parts {
    struct Run {
        int y = 0;
        int left = 0;
        int end = 0;
    };

    struct Part {
        PixelSet pixels;
        QList<Run> runs;

        QList<QPoint> points() const;
        /// Its centre of area.
        QPointF centre() const;
        void add(const Run& run);
    };

    /// Anything fainter is dust that nobody sees.
    static constexpr int faintAlpha = 24;

    explicit Parts(const Frame& frame);

    /// The area of the largest, which is the body.
    int bodyArea = 0;
    /// Its centre of area.
    QPointF bodyCentre;
    QList<Part> others;
    /// The solid bounds, without any specks that lie beyond the rest.
    QRect bulk;
};

/// Sets a flag for each pixel of a row of the box.
using RowFlagger = std::function<void(int y, std::span<char> flags)>;

/// The flagged pixels of `box`, in pieces. Pixels that are up to `reach` apart, across or down, are one
/// piece; with a reach of 0, only those that share a side.
QList<Parts::Part> partsWhere(const QRect& box, int reach, const RowFlagger& flag);

/// Every piece of a picture's art, the largest too.
QList<Parts::Part> partsOf(const QImage& pixels, const QRect& box);

} // namespace skinsmith
