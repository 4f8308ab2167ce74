#include "core/reduce/framing.h"

#include <algorithm>

namespace skinsmith {
namespace {

/// The bounds of the solid pixels in an area.
QRect solidBoundsIn(const Frame& frame, const QRectF& area) {
    const QRect within = area.toRect() & frame.pixels().rect();
    if (within.isEmpty()) {
        return QRect();
    }
    return Frame(frame.pixels().copy(within)).metrics().solid.bounds.translated(within.topLeft());
}

QRectF squareRoundFace(const Frame& frame, const Face& face) {
    const QRectF body = frame.metrics().solid.bounds;
    const QPointF eyes = face.centre();
    const double spread = face.spread();
    // Any wider, and the eyes would be too close to tell apart.
    const double widest = std::max(4.2 * spread, 0.3 * body.height());
    const QRectF head =
        solidBoundsIn(frame, {eyes.x() - (widest / 2), eyes.y() - widest, widest, widest + (0.5 * spread)});
    const double chin =
        std::max(eyes.y() + (1.05 * spread), face.mouth ? face.mouth->bottom() + (0.5 * spread) : 0);
    const double side = std::min(widest, 1.08 * std::max(head.width(), chin - head.top()));
    const double middle = std::clamp(head.center().x(), eyes.x() - (0.15 * side), eyes.x() + (0.15 * side));
    // A tall hat or tall ears are cut before the chin is.
    return {middle - (side / 2), std::max(head.top() - (0.045 * side), chin - side), side, side};
}

/// With no eyes to go by, the head is taken to be on top. The slimmer the figure, the less of it that is.
QRectF squareOnTop(const Frame& frame) {
    const QRectF body = frame.metrics().solid.bounds;
    const double girth = frame.metrics().solid.count / body.height();
    const QRectF upper = solidBoundsIn(frame, {body.topLeft(), QSizeF(body.width(), 0.3 * body.height())});
    const double side = std::max({1.45 * girth, 0.3 * body.height(), 1.08 * upper.width()});
    return {upper.center().x() - (side / 2), body.top() - (0.045 * side), side, side};
}

} // namespace

std::optional<QRectF> headSquareOf(const Frame& frame, const Face& face) {
    const QRectF body = frame.metrics().solid.bounds;
    // What is on top of a long, low figure may well be its tail.
    if (face.eyes.isEmpty() && body.width() > 0.85 * body.height()) {
        return std::nullopt;
    }
    QRectF square = face.eyes.isEmpty() ? squareOnTop(frame) : squareRoundFace(frame, face);
    square.moveBottom(std::min(square.bottom(), body.bottom() + (0.045 * square.height())));
    return square.width() < 0.92 * std::max(body.width(), body.height()) ? std::optional(square)
                                                                         : std::nullopt;
}

} // namespace skinsmith
