#pragma once

#include "core/image/keying.h"

#include <QList>

namespace skinsmith {

/// A picture's art, free of a ground that may be more than one flat colour.
struct ClearedPicture {
    enum class Ground { Clear, Flat, Checkerboard, Panels, Paper };

    QImage art;
    Ground ground = Ground::Clear;
    std::optional<QRgb> key;
    /// The colour between the panels.
    std::optional<QRgb> gutter;
};

bool isCutOutAlready(const QImage& picture);

/// The one cut-out, for an import and for a drawing to animate.
ClearedPicture clearGround(const QImage& picture, const KeyChoice& choice);

/// A click in a gap that was cleared from `picture` brings it back. One on the art clears the patch of colour
/// there.
QImage withGapsClicked(QImage art, const QImage& picture, const QList<QPoint>& clicks);

/// Panels of one colour that cover most of the picture, with the frames and captions between them painted
/// over in that colour. Nothing if it has none.
std::optional<QImage> withPanelsJoined(const QImage& picture);

} // namespace skinsmith
