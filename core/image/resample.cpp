#include "core/image/resample.h"

#include "core/image/pixels.h"

#include <QSet>
#include <QtMath>

namespace skinsmith {

namespace {

/// The source pixels that make one of the result's.
struct Taps {
    int first = 0;
    std::vector<float> weights;
};

Taps tapsFor(double from, double to, int length, Texture texture) {
    const double middle = (from + to) / 2;
    Taps taps;
    if (texture == Texture::PixelArt) {
        taps = {qFloor(middle), {1}};
    } else {
        // Reducing takes the mean of the area that is covered. A wider area than that smooths an enlargement.
        const double reach = std::max(to - from, std::min(1.0, 1.5 * (to - from))) / 2;
        taps.first = qFloor(middle - reach);
        for (int pixel = taps.first; pixel < middle + reach; ++pixel) {
            taps.weights.push_back(static_cast<float>(
                (std::min(pixel + 1.0, middle + reach) - std::max<double>(pixel, middle - reach)) /
                (2 * reach)));
        }
    }
    const auto before = std::clamp<qsizetype>(-taps.first, 0, std::ssize(taps.weights));
    taps.weights.erase(taps.weights.begin(), taps.weights.begin() + before);
    taps.first = std::max(taps.first, 0);
    taps.weights.resize(std::clamp<qsizetype>(length - taps.first, 0, std::ssize(taps.weights)));
    return taps;
}

using Mix = std::array<float, 4>;

QRgb straightOf(const Mix& mix) {
    const int alpha = std::min(255, qRound(mix[3]));
    const auto level = [&](float sum) { return std::min(255, qRound(sum / mix[3])); };
    return alpha == 0 ? 0 : qRgba(level(mix[0]), level(mix[1]), level(mix[2]), alpha);
}

} // namespace

Texture textureOf(const QList<Frame>& frames) {
    constexpr int mostColours = 256;
    QSet<QRgb> colours;
    for (const Frame& frame : frames) {
        for (int y = 0; y < frame.size().height(); ++y) {
            for (QRgb last = 0; const QRgb pixel : rowOf(frame.pixels(), y)) {
                if (std::exchange(last, pixel) == pixel || qAlpha(pixel) == 0) {
                    continue;
                }
                colours.insert(pixel);
                if (colours.size() > mostColours || (qAlpha(pixel) != 255 && frame.size().height() > 64)) {
                    return Texture::Painted;
                }
            }
        }
    }
    return Texture::PixelArt;
}

QImage resampled(const QImage& source, double scale, QPointF offset, QSize size, Texture texture) {
    std::vector<Taps> columns;
    columns.reserve(size.width());
    for (int x = 0; x < size.width(); ++x) {
        columns.push_back(
            tapsFor((x - offset.x()) / scale, (x + 1 - offset.x()) / scale, source.width(), texture));
    }
    QImage result(size, QImage::Format_ARGB32);
    std::vector<Mix> line(source.width());
    for (int y = 0; y < size.height(); ++y) {
        const Taps rows =
            tapsFor((y - offset.y()) / scale, (y + 1 - offset.y()) / scale, source.height(), texture);
        std::ranges::fill(line, Mix{});
        for (int row = rows.first; const float weight : rows.weights) {
            for (auto mix = line.begin(); const QRgb pixel : rowOf(source, row++)) {
                const float alpha = weight * qAlpha(pixel);
                *mix = {(*mix)[0] + (alpha * qRed(pixel)), (*mix)[1] + (alpha * qGreen(pixel)),
                        (*mix)[2] + (alpha * qBlue(pixel)), (*mix)[3] + alpha};
                ++mix;
            }
        }
        std::ranges::transform(columns, writableRowOf(result, y).begin(), [&](const Taps& taps) {
            Mix mix{};
            for (int column = taps.first; const float weight : taps.weights) {
                std::ranges::transform(mix, line[column++], mix.begin(),
                                       [=](float sum, float more) { return sum + (weight * more); });
            }
            return straightOf(mix);
        });
    }
    return result;
}

} // namespace skinsmith
