#include "core/render/frame_pictures.h"

#include "core/image/pixels.h"
#include "core/render/enlarge.h"

#include <QPainter>

namespace skinsmith {
namespace {

QRgb alphaAsGrey(QRgb pixel) {
    constexpr int faintest = 40;
    const int grey = qAlpha(pixel) == 0 ? 0 : faintest + (qAlpha(pixel) * (255 - faintest) / 255);
    return qRgb(grey, grey, grey);
}

QRgb hiddenColourShown(QRgb pixel) {
    if (!hidesColour(pixel)) {
        return qRgba(128, 128, 128, qAlpha(pixel) / 4);
    }
    // Residue such as (1, 0, 0) keeps its hue but is raised to where it can be seen.
    constexpr int dimmest = 110;
    const int peak = std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    const int shown = std::max(peak, dimmest);
    const auto raised = [=](int value) { return value * shown / peak; };
    return qRgb(raised(qRed(pixel)), raised(qGreen(pixel)), raised(qBlue(pixel)));
}

QImage premultiplied(const QImage& straight) {
    return straight.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

QImage pictureOf(const Frame& frame, Channel channel) {
    switch (channel) {
    case Channel::Alpha: return premultiplied(mapPixels(frame.pixels(), alphaAsGrey));
    case Channel::HiddenRgb: return premultiplied(mapPixels(frame.pixels(), hiddenColourShown));
    case Channel::Colour: break;
    }
    return premultiplied(frame.pixels());
}

QImage scaledPictureOf(const Frame& frame, QSize size) {
    if (size.width() <= frame.size().width() || size.height() <= frame.size().height()) {
        return pictureOf(frame).scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation);
    }
    return frame.size().height() <= largestPixelArt ? pictureOf(frame).scaled(size)
                                                    : enlargeSharply(pictureOf(frame), size);
}

QImage tintedPictureOf(const Frame& frame, const QColor& tint) {
    const QRgb hue = tint.rgb();
    return premultiplied(mapPixels(frame.pixels(), [hue](QRgb pixel) {
        if (qAlpha(pixel) == 0) {
            return QRgb{0};
        }
        // Lines are strong and fills are faint, so that it can be traced on any ground.
        const int lightness = std::clamp(2 * (qGray(pixel) - 40), 0, 255);
        return qRgba(qRed(hue), qGreen(hue), qBlue(hue), qAlpha(pixel) * (255 - (lightness * 3 / 4)) / 255);
    }));
}

QImage outlinePictureOf(const Frame& frame, const QColor& tint) {
    constexpr int faintestEdge = 40;
    const QImage picture = pictureOf(frame);
    QImage outline = blankImage(frame.size());
    for (int y = 0; y < outline.height(); ++y) {
        for (int x = 0; QRgb & pixel : writableRowOf(outline, y)) {
            // Each edge is drawn once, on its solid or its darker side.
            const auto depthAt = [&](int across, int down) {
                const QRgb near =
                    picture.valid(x + across, y + down) ? rowOf(picture, y + down)[x + across] : 0;
                return (2 * qAlpha(near)) - qGray(near);
            };
            const int edge =
                depthAt(0, 0) - std::min({depthAt(-1, 0), depthAt(1, 0), depthAt(0, -1), depthAt(0, 1)});
            pixel =
                qRgba(tint.red(), tint.green(), tint.blue(), std::clamp(4 * (edge - faintestEdge), 0, 255));
            ++x;
        }
    }
    return premultiplied(outline);
}

QBrush checkerboard(int square, bool dark) {
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(dark ? 0xff45434a : 0xfff4f3f1);
    QPainter painter(&tile);
    const QColor other(dark ? 0x3b3940 : 0xe1dfdc);
    painter.fillRect(square, 0, square, square, other);
    painter.fillRect(0, square, square, square, other);
    painter.end();
    return tile;
}

} // namespace skinsmith
