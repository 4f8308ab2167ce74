#include "core/image/blend.h"

#include "core/base/vectorised.h"
#include "core/image/pixels.h"

// QPainter mixes colours one pixel at a time, which takes six times as long as these loops. It is left the
// modes that it does quickly, and those that divide.
namespace skinsmith {
namespace {

/// One premultiplied channel of a pixel, and of the one under it.
struct Overlap {
    int over = 0;
    int overAlpha = 0;
    int under = 0;
    int underAlpha = 0;
};

/// What the part that both pixels cover adds to the result, out of 255².
template <QPainter::CompositionMode Mode>
constexpr int mixedOverlap(const Overlap& both) {
    const int over = both.over * both.underAlpha;
    const int under = both.under * both.overAlpha;
    const int product = both.over * both.under;
    const int lit = (2 * (over + under - product)) - (both.overAlpha * both.underAlpha);
    switch (Mode) {
    case QPainter::CompositionMode_Screen: return over + under - product;
    case QPainter::CompositionMode_Overlay: return 2 * both.under < both.underAlpha ? 2 * product : lit;
    case QPainter::CompositionMode_HardLight: return 2 * both.over < both.overAlpha ? 2 * product : lit;
    case QPainter::CompositionMode_Darken: return std::min(over, under);
    case QPainter::CompositionMode_Lighten: return std::max(over, under);
    case QPainter::CompositionMode_Difference: return std::max(over, under) - std::min(over, under);
    default: return product;
    }
}

/// Rounded.
constexpr int dividedBy255(int value) {
    return (value + 128 + ((value + 128) >> 8)) >> 8;
}

/// `opacity` is out of 255.
template <QPainter::CompositionMode Mode>
SKINSMITH_VECTORISED void mixRow(std::span<const QRgb> source, std::span<QRgb> target, int opacity) {
    for (size_t x = 0; x < source.size(); ++x) {
        const QRgb over = source[x];
        const QRgb under = target[x];
        const int overAlpha = dividedBy255(qAlpha(over) * opacity);
        const int underAlpha = qAlpha(under);
        const auto mixed = [=](int overLevel, int underLevel) {
            const Overlap both{dividedBy255(overLevel * opacity), overAlpha, underLevel, underAlpha};
            return dividedBy255(mixedOverlap<Mode>(both) + (both.over * (255 - underAlpha)) +
                                (underLevel * (255 - overAlpha)));
        };
        target[x] =
            qRgba(mixed(qRed(over), qRed(under)), mixed(qGreen(over), qGreen(under)),
                  mixed(qBlue(over), qBlue(under)), overAlpha + dividedBy255(underAlpha * (255 - overAlpha)));
    }
}

using RowMixer = void (*)(std::span<const QRgb>, std::span<QRgb>, int);

template <QPainter::CompositionMode... Modes>
RowMixer rowMixerAmong(QPainter::CompositionMode mode) {
    RowMixer mixer = nullptr;
    ((mixer = mode == Modes ? mixRow<Modes> : mixer), ...);
    return mixer;
}

} // namespace

void blendOnto(QImage& target, QPoint corner, const QImage& source, QPainter::CompositionMode mode,
               int opacityPercent) {
    const RowMixer mixer =
        rowMixerAmong<QPainter::CompositionMode_Multiply, QPainter::CompositionMode_Screen,
                      QPainter::CompositionMode_Overlay, QPainter::CompositionMode_HardLight,
                      QPainter::CompositionMode_Darken, QPainter::CompositionMode_Lighten,
                      QPainter::CompositionMode_Difference>(mode);
    if (mixer == nullptr) {
        QPainter painter(&target);
        painter.setCompositionMode(mode);
        painter.setOpacity(opacityPercent / 100.0);
        painter.drawImage(corner, source);
    } else if (const QRect area = source.rect().translated(corner) & target.rect(); !area.isEmpty()) {
        const QImage part = requireAllocated(
            source.copy(area.translated(-corner)).convertToFormat(QImage::Format_ARGB32_Premultiplied));
        for (int y = 0; y < area.height(); ++y) {
            mixer(rowOf(part, y), writableRowOf(target, area.y() + y).subspan(area.x()),
                  qRound(opacityPercent * 2.55));
        }
    }
}

} // namespace skinsmith
