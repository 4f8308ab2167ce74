#pragma once

#include "core/image/resample.h"

#include <QTransform>

namespace skinsmith {

/// Where one picture lies in another: mirrored left to right if it is flipped, then scaled, then moved.
struct Placement {
    double scale = 1;
    QPointF offset;
    bool isFlipped = false;

    static Placement movedBy(QPointF distance) { return {1, distance}; }
    static Placement scaledAbout(QPointF pivot, double factor) { return {factor, pivot * (1 - factor)}; }
    static Placement flippedAbout(double x) { return {1, {2 * x, 0}, true}; }

    bool operator==(const Placement&) const = default;
    QTransform transform() const { return {isFlipped ? -scale : scale, 0, 0, scale, offset.x(), offset.y()}; }
    QPointF map(QPointF point) const { return transform().map(point); }
    /// The pixels that `area` touches once it is placed.
    QRect mapRect(const QRect& area) const;
    /// This, followed by `outer`.
    Placement then(const Placement& outer) const {
        return {scale * outer.scale, outer.map(offset), isFlipped != outer.isFlipped};
    }
    Placement inverted() const { return {1 / scale, transform().inverted().map(QPointF()), isFlipped}; }

    /// Whether pixels land on pixels, so that nothing has to be resampled.
    bool isExact() const { return scale == 1 && offset == QPointF(offset.toPoint()); }
    /// On whole pixels, if it all but keeps the size.
    Placement snapped() const {
        return std::abs(scale - 1) < 1e-6 ? Placement{1, offset.toPoint(), isFlipped} : *this;
    }
};

/// A picture of `size` with `source` placed in it. An exact placement copies the pixels value for value.
QImage placed(const QImage& source, const Placement& placement, QSize size, Texture texture);
/// The same, sooner, since a frame knows how much of it is clear.
QImage placed(const Frame& source, const Placement& placement, QSize size, Texture texture);
/// Pixels and a placement that give the same picture without a flip.
std::pair<QImage, Placement> unflipped(const QImage& source, const Placement& placement);

/// Pixels that are fainter than this cannot be seen.
constexpr int dustAlpha = 8;
/// Around all that is more than dust.
QRect artBoundsOf(const Frame& frame);
/// Clears the dust outside `bounds`, and presses whatever translucent art hangs below them and below the
/// feet, such as a shadow, into the rows that are left.
QImage tuckedInto(QImage cell, const QRect& bounds);

} // namespace skinsmith
