#pragma once

#include "core/image/frame.h"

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

} // namespace skinsmith
