#pragma once

#include "core/image/patches.h"
#include "core/match/overlay.h"

/// Where a patch of colour lies on a body, and what is there.
namespace skinsmith {

template <typename Predicate>
double shareAmong(const QList<QPoint>& samples, const Predicate& holds) {
    return 1.0 * std::ranges::count_if(samples, holds) / samples.size();
}

QPointF middleInPixels(const Parts::Part& patch);

QList<QPoint> mappedBy(const Overlay& overlay, QList<QPoint> samples);

bool isSameSurface(QRgb one, QRgb other);

/// Whether those samples cover most of a stretch of that colour, and little else.
bool fillsAPatch(QList<QPoint> samples, QRgb colour, const Patches& patches);

/// Soles come into view, and feet are tucked away.
bool isAtTheFeet(const Parts::Part& patch, const Frame& frame);

/// Eyes close, mouths open and cheeks blush.
bool isInTheFace(const Parts::Part& patch, const Frame& frame);

/// Such a piece has a rule of its own.
bool floatsApart(const Parts::Part& patch, const Frame& frame);

} // namespace skinsmith
