#include "core/image/body_size.h"

#include "core/image/parts.h"
#include "core/image/pattern.h"

#include <numeric>

namespace skinsmith {

namespace {

/// The head is what a pose changes least.
constexpr double headShare = 0.55;

QList<QPoint> pointsAbove(const Miniature& body, double lowestPixel) {
    constexpr float faint = 16;
    const double lowest = body.fromPixels({0, lowestPixel}).y();
    QList<QPoint> points;
    for (int y = 0; y < body.size().height() && y <= lowest; ++y) {
        for (int x = 0; x < body.size().width(); ++x) {
            if (body.at(x, y)[3] > faint) {
                points.append({x, y});
            }
        }
    }
    return points;
}

std::optional<double> sizeByHeads(const Frame& frame, const Frame& reference, const Miniature& from,
                                  const QRect& body) {
    // A fit that is off by more than this many texels' worth of slope is of two different things.
    constexpr double worstFit = 0.8;
    const auto& onto = frame.measured<BodyMiniature>();
    const double guess = std::sqrt(sizeByArea(frame, reference));
    const QList<QPoint> head = pointsAbove(from, body.top() + (headShare * body.height()));
    const QList<QPoint> there =
        pointsAbove(onto, frame.measured<Parts>().bulk.top() + (guess * headShare * body.height()));
    if (head.isEmpty() || there.isEmpty()) {
        return std::nullopt;
    }
    const QPointF middle = std::accumulate(there.begin(), there.end(), QPointF()) / there.size();
    const Pattern pattern(from, head);
    const Fit fit = pattern.refine(onto, QTransform(guess, 0, 0, guess, middle.x(), middle.y()));
    if (fit.error > worstFit * pattern.slope()) {
        return std::nullopt;
    }
    // Only what both directions share is a change of size. The rest is a nod, a turn or a squash.
    const auto [least, most] = fit.stretches();
    const double shared = std::clamp(1.0, least, most);
    return fit.scale() > 1 ? std::min(fit.scale(), shared * shared) : std::max(fit.scale(), shared * shared);
}

} // namespace

double sizeByArea(const Frame& frame, const Frame& reference) {
    return std::sqrt(static_cast<double>(frame.metrics().solid.count) /
                     std::max(1, reference.metrics().solid.count));
}

std::optional<double> sizeByLikeness(const Frame& frame, const Frame& reference) {
    // Asked for first, so that no thread holds two frames' locks.
    const auto& from = reference.measured<BodyMiniature>();
    const QRect body = reference.measured<Parts>().bulk;
    return frame.measuredAgainst(::qHash(reference.pixels().cacheKey()),
                                 [&] { return sizeByHeads(frame, reference, from, body); });
}

bool isCentredIn(const Frame& frame, const QRect& cell) {
    constexpr double slack = 3;
    const QPointF off = QRectF(frame.metrics().solid.bounds).center() - QRectF(cell).center();
    return std::max(std::abs(off.x()), std::abs(off.y())) <= slack;
}

} // namespace skinsmith
