#include "core/render/half_blocks.h"

#include "core/base/text.h"
#include "core/formats/pet/pet_manifest.h"
#include "core/image/pixels.h"

namespace skinsmith {
namespace {

constexpr int terminalSide = halfBlockSize.width();

QString halfBlockCell(QRgb top, QRgb bottom) {
    constexpr int foreground = 38;
    constexpr int background = 48;
    const auto paint = [](int layer, QRgb colour) {
        return formatText("\x1b[%1;2;%2;%3;%4m", layer, qRed(colour), qGreen(colour), qBlue(colour));
    };
    if (top == 0 && bottom == 0) {
        return " ";
    }
    if (top == 0) {
        return paint(foreground, bottom) + "▄\x1b[0m";
    }
    return paint(foreground, top) + (bottom == 0 ? QString() : paint(background, bottom)) + "▀\x1b[0m";
}

} // namespace

QImage terminalPixelsOf(const Frame& frame) {
    const auto sourceOf = [](int position, int length) {
        return ((2 * position) + 1) * length / (2 * terminalSide);
    };
    QImage pixels(terminalSide, terminalSide, QImage::Format_ARGB32);
    for (int y = 0; y < terminalSide; ++y) {
        const std::span<const QRgb> row = rowOf(frame.pixels(), sourceOf(y, frame.size().height()));
        for (int x = 0; QRgb & pixel : writableRowOf(pixels, y)) {
            const QRgb source = row[sourceOf(x++, frame.size().width())];
            pixel = qAlpha(source) >= solidAlpha ? source | 0xff000000 : 0;
        }
    }
    return pixels;
}

QStringList halfBlockLines(const Frame& frame) {
    const QImage pixels = terminalPixelsOf(frame);
    QStringList lines;
    for (int y = 0; y < terminalSide; y += 2) {
        QString& line = lines.emplaceBack();
        for (int x = 0; x < terminalSide; ++x) {
            line += halfBlockCell(pixels.pixel(x, y), pixels.pixel(x, y + 1));
        }
    }
    return lines;
}

} // namespace skinsmith
