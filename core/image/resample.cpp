#include "core/image/resample.h"

#include "core/base/vectorised.h"
#include "core/image/bands.h"
#include "core/image/pixels.h"

#include <QSet>
#include <QtMath>

#include <Eigen/Core>
#include <numbers>
#include <numeric>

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

/// Premultiplied red, green and blue, and alpha.
using Mix = Eigen::Array4f;

/// A row of premultiplied sums, with one array for each channel so that many pixels are added at once.
class RowSums {
public:
    explicit RowSums(size_t length) : m_length(length), m_sums(4 * length) {}

    void clear() { std::ranges::fill(m_sums, 0.0F); }

    SKINSMITH_VECTORISED void add(std::span<const QRgb> row, float weight) {
        for (size_t x = 0; x < m_length; ++x) {
            const float alpha = weight * static_cast<float>(qAlpha(row[x]));
            m_sums[x] += alpha * static_cast<float>(qRed(row[x]));
            m_sums[m_length + x] += alpha * static_cast<float>(qGreen(row[x]));
            m_sums[(2 * m_length) + x] += alpha * static_cast<float>(qBlue(row[x]));
            m_sums[(3 * m_length) + x] += alpha;
        }
    }

    Mix mixOf(const Taps& taps) const {
        Mix mix = Mix::Zero();
        for (size_t x = taps.first; const float weight : taps.weights) {
            mix += weight * Mix(m_sums[x], m_sums[m_length + x], m_sums[(2 * m_length) + x],
                                m_sums[(3 * m_length) + x]);
            ++x;
        }
        return mix;
    }

private:
    size_t m_length;
    std::vector<float> m_sums;
};

inline QRgb straightOf(const Mix& mix) {
    if (mix[3] < 0.5F) {
        return 0;
    }
    const Eigen::Array4i levels = ((mix / mix[3]) + 0.5F).min(255.0F).cast<int>();
    return qRgba(levels[0], levels[1], levels[2], std::min(255, qRound(mix[3])));
}

/// Lanczos weights, and the source pixels that the result's pixel covers. It is kept within their values, so
/// that it stays sharp and does not ring.
struct SharpTaps {
    Taps taps;
    int firstCovered = 0;
    int lastCovered = 0;
};

/// Beyond the source is clear, so the taps may lie outside it.
SharpTaps sharpTapsFor(double from, double to) {
    constexpr double lobes = 3;
    const double middle = (from + to) / 2;
    const double stretch = std::max(1.0, to - from);
    const auto sinc = [](double x) {
        return std::abs(x) < 1e-9 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
    };
    SharpTaps sharp{{qCeil(middle - 0.5 - (lobes * stretch)), {}},
                    qFloor(middle - (stretch / 2) + 1e-6),
                    qFloor(middle + (stretch / 2) - 1e-6)};
    for (int pixel = sharp.taps.first; pixel + 0.5 < middle + (lobes * stretch); ++pixel) {
        const double x = (pixel + 0.5 - middle) / stretch;
        sharp.taps.weights.push_back(static_cast<float>(sinc(x) * sinc(x / lobes)));
    }
    const float sum = std::accumulate(sharp.taps.weights.begin(), sharp.taps.weights.end(), 0.0F);
    std::ranges::transform(sharp.taps.weights, sharp.taps.weights.begin(),
                           [=](float weight) { return weight / sum; });
    return sharp;
}

/// Resamples each row of `lines`, and gives the results as columns, so that a second call does the other
/// direction.
std::vector<Mix> sharpPass(const std::vector<Mix>& lines, int length, double scale, double offset,
                           int newLength) {
    const size_t count = lines.size() / length;
    std::vector<Mix> turned(count * newLength, Mix::Zero());
    for (int place = 0; place < newLength; ++place) {
        const auto [taps, firstCovered, lastCovered] =
            sharpTapsFor((place - offset) / scale, (place + 1 - offset) / scale);
        const int end = std::min(length, taps.first + static_cast<int>(taps.weights.size()));
        for (size_t index = 0; index < count && lastCovered >= 0 && firstCovered < length; ++index) {
            const std::span line = std::span(lines).subspan(index * length, length);
            Mix low = Mix::Constant(std::numeric_limits<float>::max());
            Mix high = Mix::Zero();
            for (int pixel = firstCovered; pixel <= lastCovered; ++pixel) {
                const Mix value = pixel >= 0 && pixel < length ? line[pixel] : Mix::Zero();
                low = low.min(value);
                high = high.max(value);
            }
            Mix sum = Mix::Zero();
            for (int pixel = std::max(0, taps.first); pixel < end && high[3] > 0; ++pixel) {
                sum += taps.weights[pixel - taps.first] * line[pixel];
            }
            turned[(place * count) + index] = sum.max(low).min(high);
        }
    }
    return turned;
}

QImage sharplyResampled(const QImage& source, double scale, QPointF offset, QSize size) {
    // Only these rows are within reach of the result's taps.
    constexpr int reach = 8;
    const int top = std::clamp(qFloor(-offset.y() / scale) - reach, 0, source.height() - 1);
    const int end = std::clamp(qCeil((size.height() - offset.y()) / scale) + reach, top + 1, source.height());
    std::vector<Mix> lines;
    lines.reserve(static_cast<size_t>(source.width()) * (end - top));
    for (int y = top; y < end; ++y) {
        for (const QRgb pixel : rowOf(source, y)) {
            lines.emplace_back(static_cast<float>(qAlpha(pixel)) *
                               Eigen::Array4i(qRed(pixel), qGreen(pixel), qBlue(pixel), 1).cast<float>());
        }
    }
    lines = sharpPass(sharpPass(lines, source.width(), scale, offset.x(), size.width()), end - top, scale,
                      offset.y() + (top * scale), size.height());
    QImage result = allocateImage(size);
    for (int y = 0; y < size.height(); ++y) {
        std::ranges::transform(std::span(lines).subspan(static_cast<size_t>(y) * size.width(), size.width()),
                               writableRowOf(result, y).begin(),
                               [](const Mix& mix) { return straightOf(mix); });
    }
    return result;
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
    // From half size down, the mean of the area is as sharp as the result can show.
    if (texture == Texture::Painted && scale > 0.5 && scale < 2 && !source.isNull() && !size.isEmpty()) {
        return sharplyResampled(source, scale, offset, size);
    }
    std::vector<Taps> columns;
    columns.reserve(size.width());
    for (int x = 0; x < size.width(); ++x) {
        columns.push_back(
            tapsFor((x - offset.x()) / scale, (x + 1 - offset.x()) / scale, source.width(), texture));
    }
    QImage result = allocateImage(size);
    const std::span<QRgb> pixels = writablePixelsOf(result);
    forEachBand(result.rect(), [&](const QRect& band) {
        RowSums line(source.width());
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const Taps rows =
                tapsFor((y - offset.y()) / scale, (y + 1 - offset.y()) / scale, source.height(), texture);
            line.clear();
            for (int row = rows.first; const float weight : rows.weights) {
                line.add(rowOf(source, row++), weight);
            }
            std::ranges::transform(columns, &pixels[static_cast<size_t>(y) * size.width()],
                                   [&](const Taps& taps) { return straightOf(line.mixOf(taps)); });
        }
    });
    return result;
}

QImage smoothlyScaled(const QImage& picture, QSize size) {
    return picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace skinsmith
