#include "core/rules/tile_seams.h"

#include "core/base/median.h"
#include "core/image/pixels.h"

#include <algorithm>
#include <array>

namespace skinsmith {

namespace {

/// Sums of premultiplied channels over any rectangle of a tile that wraps from right to left.
class WrappedSums {
public:
    using Channels = std::array<int, 4>;

    WrappedSums(const QImage& pixels, Qt::Orientation direction)
        : m_size(direction == Qt::Horizontal ? pixels.size() : pixels.size().transposed()),
          m_sums(qsizetype{m_size.width() + 1} * (m_size.height() + 1)) {
        for (int y = 0; y < m_size.height(); ++y) {
            Channels run{};
            for (int x = 0; x < m_size.width(); ++x) {
                const QRgb pixel =
                    qPremultiply(direction == Qt::Horizontal ? rowOf(pixels, y)[x] : rowOf(pixels, x)[y]);
                run = {run[0] + qRed(pixel), run[1] + qGreen(pixel), run[2] + qBlue(pixel),
                       run[3] + qAlpha(pixel)};
                std::ranges::transform(run, m_sums[indexOf(x + 1, y)], m_sums[indexOf(x + 1, y + 1)].begin(),
                                       std::plus());
            }
        }
    }

    QSize size() const { return m_size; }

    /// The largest channel's change in mean, from the `depth` columns before `x` to those from it on.
    double stepAt(int x, int depth, int top, int bottom) const {
        const Channels before = sumOf(x - depth, x, top, bottom);
        const Channels after = sumOf(x % m_size.width(), (x % m_size.width()) + depth, top, bottom);
        int largest = 0;
        for (size_t channel = 0; channel < before.size(); ++channel) {
            largest = std::max(largest, std::abs(after[channel] - before[channel]));
        }
        return 1.0 * largest / (depth * (bottom - top));
    }

private:
    size_t indexOf(int x, int y) const { return (static_cast<size_t>(y) * (m_size.width() + 1)) + x; }

    Channels sumOf(int left, int right, int top, int bottom) const {
        Channels sum{};
        for (size_t channel = 0; channel < sum.size(); ++channel) {
            sum[channel] = m_sums[indexOf(right, bottom)][channel] - m_sums[indexOf(left, bottom)][channel] -
                           m_sums[indexOf(right, top)][channel] + m_sums[indexOf(left, top)][channel];
        }
        return sum;
    }

    QSize m_size;
    std::vector<Channels> m_sums;
};

struct SeamScale {
    int depth = 1;
    int segments = 1;
};

/// Below this many levels out of 255, no step shows.
constexpr double faintestStep = 2;

double meanStep(const WrappedSums& sums, int x, SeamScale scale) {
    const int height = sums.size().height();
    double total = 0;
    for (int segment = 0; segment < scale.segments; ++segment) {
        total += sums.stepAt(x, scale.depth, height * segment / scale.segments,
                             height * (segment + 1) / scale.segments);
    }
    return total / scale.segments;
}

/// What nine in ten of the steps within the tile stay under.
double usualStep(const WrappedSums& sums, SeamScale scale) {
    QList<double> steps;
    for (int x = scale.depth; x + scale.depth <= sums.size().width(); ++x) {
        steps.append(meanStep(sums, x, scale));
    }
    const auto ninth = steps.begin() + (steps.size() * 9 / 10);
    std::nth_element(steps.begin(), ninth, steps.end());
    return *ninth + faintestStep;
}

/// The largest difference in a premultiplied channel.
int distanceBetween(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))});
}

QRgb groundColourOf(const QImage& pixels) {
    QList<QRgb> all;
    for (int y = 0; y < pixels.height(); ++y) {
        std::ranges::transform(rowOf(pixels, y), std::back_inserter(all),
                               [](QRgb pixel) { return qPremultiply(pixel); });
    }
    const auto median = [&](int (*channel)(QRgb)) { return qRound(medianOf(all, channel)); };
    return qRgba(median(qRed), median(qGreen), median(qBlue), median(qAlpha));
}

/// Thick strokes on a plain ground make steps in every column, so a cut through them is no larger than
/// the rest. But within the tile a stroke mostly goes on into the next column, and at a cut all of it ends.
double cutStrokeRatio(const QImage& pixels, Qt::Orientation direction) {
    const QSize size = direction == Qt::Horizontal ? pixels.size() : pixels.size().transposed();
    const auto pixelAt = [&](int x, int y) {
        return qPremultiply(direction == Qt::Horizontal ? rowOf(pixels, y)[x] : rowOf(pixels, x)[y]);
    };
    const QRgb ground = groundColourOf(pixels);
    // From each column to the next: the mean step, and the mean contrast that could have made one.
    QList<double> steps(size.width());
    QList<double> contrasts(size.width());
    QList<double> cuts;
    for (int x = 0; x < size.width(); ++x) {
        for (int y = 0; y < size.height(); ++y) {
            const QRgb own = pixelAt(x, y);
            const QRgb next = pixelAt((x + 1) % size.width(), y);
            const double step = distanceBetween(own, next);
            steps[x] += step / size.height();
            contrasts[x] += std::max<double>(
                                step, std::max(distanceBetween(own, ground), distanceBetween(next, ground))) /
                            size.height();
        }
        cuts.append(steps[x] == 0 ? 0 : steps[x] * steps[x] / contrasts[x]);
    }
    const double edgeCut = cuts.takeLast();
    if (edgeCut == 0) {
        return 0;
    }
    const double edgeShare = steps.takeLast() / contrasts.takeLast();
    const double innerShare = std::reduce(steps.begin(), steps.end()) /
                              std::max(1.0, std::reduce(contrasts.begin(), contrasts.end()));
    std::ranges::sort(cuts);
    // In a fine texture everything ends at every column, and the second measure keeps that from counting.
    constexpr double shareDiscount = 0.8;
    return std::min(edgeCut / (cuts[cuts.size() * 9 / 10] + faintestStep),
                    shareDiscount * edgeShare / std::max(0.01, innerShare));
}

} // namespace

Seam measureSeam(const Frame& tile, Qt::Orientation direction) {
    // The largest is what an int can sum.
    constexpr int smallestSide = 8;
    constexpr int largestSide = 2048;
    const auto [shorter, longer] = std::minmax({tile.size().width(), tile.size().height()});
    if (shorter < smallestSide || longer > largestSide) {
        return {};
    }
    const WrappedSums sums(tile.pixels(), direction);
    const int width = sums.size().width();
    const int height = sums.size().height();
    const SeamScale pixels{1, height};
    const SeamScale patches{std::max(1, width / 16), 4};
    const SeamScale bands{width / 8, 1};
    const double usual = usualStep(sums, pixels);
    const double fine = meanStep(sums, width, pixels) / usual;
    const double medium = meanStep(sums, width, patches) / usualStep(sums, patches);
    const double broad = meanStep(sums, width, bands) / usualStep(sums, bands);

    // Any one scale can stand out by chance, and a seam shows at all three. A cut through a smooth
    // texture shows only between pixels, so that counts alone when it is stronger still.
    constexpr double aloneDiscount = 0.65;
    Seam seam{std::max(
        {(fine + medium + broad) / 3, fine * aloneDiscount, cutStrokeRatio(tile.pixels(), direction)})};
    for (int y = 0; y < height; ++y) {
        const double step = sums.stepAt(width, 1, y, y + 1);
        seam.standsOut.append(step > std::min(usual, fine * usual / 2));
    }
    return seam;
}

} // namespace skinsmith
