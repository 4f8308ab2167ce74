#pragma once

#include <QImage>
#include <QString>

#include <optional>

namespace skinsmith {

/// Aseprite's blend modes go by their numbers in its files, from 0 for Normal.
constexpr int asepriteBlendModeCount = 19;

/// As Aseprite's JSON spells it.
QString blendModeName(int mode);
std::optional<int> blendModeNamed(const QString& name);

/// With Aseprite's own rounding. `opacity` is out of 255.
QRgb blended(QRgb backdrop, QRgb source, int opacity, int mode);

/// The same for a picture that lies at `corner` of the backdrop.
void blendOnto(QImage& backdrop, const QImage& source, QPoint corner, int opacity, int mode);

/// The product of two levels out of 255, rounded.
constexpr int timesLevel(int one, int other) {
    return ((one * other) + 127) / 255;
}

} // namespace skinsmith
