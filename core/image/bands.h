#pragma once

#include "core/base/cores.h"

#include <QRect>

namespace skinsmith {

/// `area`, a few rows at a time. A band stays in a core's cache, and is too low for QPainter to share among
/// its own threads and wait for them.
inline QList<QRect> bandsOf(const QRect& area) {
    constexpr int bandHeight = 64;
    QList<QRect> bands;
    // Edges on round numbers stay on whole pixels when a screen is scaled.
    for (int top = area.top() & -bandHeight; top <= area.bottom() && !area.isEmpty(); top += bandHeight) {
        bands.append(QRect(area.left(), top, area.width(), bandHeight) & area);
    }
    return bands;
}

/// On all idle cores.
template <typename Work>
void forEachBand(const QRect& area, const Work& work) {
    forEachAcrossCores(bandsOf(area), work);
}

} // namespace skinsmith
