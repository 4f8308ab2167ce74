#pragma once

#include "core/carry/body.h"
#include "core/match/following.h"

namespace skinsmith {

/// One piece of paint that sticks to a part of the body.
class CarriedPaint {
public:
    /// `ink` is the layer in the source's drawing area, and `piece` says which of the cell's pixels this is.
    CarriedPaint(const Body& source, const QImage& ink, const PixelMask& piece, Texture texture);

    const QList<QPointF>& samples() const { return m_samples; }
    /// From the source's cell to the target's, where it would lie as one piece.
    QTransform motionIn(const Followed& followed, const std::optional<Pin>& pin) const;
    /// In the target's drawing area, behind whatever covers its place there.
    QImage drawnOn(const Body& target, const Followed& followed, const std::optional<Pin>& pin) const;

private:
    Frame m_body;
    QImage m_ink;
    Placement m_inkToCell;
    QRect m_bounds;
    QList<QPointF> m_samples;
    Texture m_texture;
    /// A hat stands out from the body, and a badge does not.
    bool m_standsOut = false;
};

} // namespace skinsmith
