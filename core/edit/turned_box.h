#pragma once

#include <QPolygonF>
#include <QTransform>

namespace skinsmith {

/// A box that may be turned.
struct TurnedBox {
    QRectF upright;
    /// From there to the drawing area.
    QTransform turn;

    QPolygonF corners() const { return turn.map(QPolygonF(upright)); }
};

} // namespace skinsmith
