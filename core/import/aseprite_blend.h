#pragma once

#include <QRgb>
#include <QString>

namespace skinsmith {

/// Aseprite's blend modes, by their numbers in its files.

QString blendModeName(int mode);
bool isBlendModeSupported(int mode);

/// `opacity` is out of 255.
QRgb blended(QRgb backdrop, QRgb source, int opacity, int mode);

/// The product of two levels out of 255, rounded.
constexpr int timesLevel(int one, int other) {
    return ((one * other) + 127) / 255;
}

} // namespace skinsmith
