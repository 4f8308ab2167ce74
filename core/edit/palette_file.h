#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// The colours that the skin shows most, up to `count`, in order of hue and lightness.
QList<QRgb> coloursOf(const Skin& skin, int count);

/// GIMP's `.gpl`, with Aseprite's fourth channel when any colour needs it.
Result<QList<QRgb>> readGimpPalette(const QString& path);
Status writeGimpPalette(const QString& path, const QList<QRgb>& colours);

} // namespace skinsmith
