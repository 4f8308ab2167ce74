#pragma once

#include "core/compare/comparison.h"

namespace skinsmith {

/// Premultiplied: `after` dimmed, with the pixels lit that were added, removed or changed. Either may be
/// null.
QImage differencePictureOf(const Frame* before, const Frame* after);

constexpr QRgb addedColour = 0xff3aa7ff;
constexpr QRgb removedColour = 0xffff8a2b;
constexpr QRgb changedColour = 0xffff2d6f;

/// Each changed frame before, after and as a difference, under the two names. It needs a QGuiApplication.
QImage renderDifferenceSheet(const Skin& before, const Skin& after, const Comparison& comparison,
                             const QString& nameBefore, const QString& nameAfter);

} // namespace skinsmith
