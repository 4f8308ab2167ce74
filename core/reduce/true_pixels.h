#pragma once

#include "core/base/result.h"
#include "core/model/outcome.h"
#include "core/model/skin.h"

#include <QImage>

namespace skinsmith {

/// Enlarged pixel art at its true size, in one palette.
struct TruePixels {
    QList<QImage> frames;
    double pitch = 1;

    /// A sentence for the user.
    QString account() const;
};

/// The frames are of one character, and keep their places. It fails if the first shows no grid.
Result<TruePixels> truePixelsOf(const QList<QImage>& frames);

/// Writes a drawing, which was opened as a still, as a PNG at its true size.
Outcome writeTruePixels(const Skin& drawing, const QString& output, bool force);

} // namespace skinsmith
