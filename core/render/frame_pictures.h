#pragma once

#include "core/image/frame.h"

#include <QBrush>
#include <QColor>

/// Copies of a frame for display. The frame's own pixels are never premultiplied or scaled.
namespace skinsmith {

/// Frames no taller than this are taken for pixel art.
constexpr int largestPixelArt = 64;

enum class Channel {
    Colour,
    /// Alpha as grey, with the faintest values lifted so that they show.
    Alpha,
    /// The colour stored under alpha 0, made opaque, around a dimmed silhouette.
    HiddenRgb,
};

/// Premultiplied, at the frame's size.
QImage pictureOf(const Frame& frame, Channel channel = Channel::Colour);

/// Resampled through premultiplied values, so hidden colour cannot bleed in. Pixel art stays crisp.
QImage scaledPictureOf(const Frame& frame, QSize size);

/// The frame's shading in one hue.
QImage tintedPictureOf(const Frame& frame, const QColor& tint);

/// Only the frame's edges, inner ones too, in one hue.
QImage outlinePictureOf(const Frame& frame, const QColor& tint);

QBrush checkerboard(int square, bool dark);

} // namespace skinsmith
