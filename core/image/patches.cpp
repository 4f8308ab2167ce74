#include "core/image/patches.h"

#include "core/base/median.h"
#include "core/image/pixels.h"

#include <Eigen/Core>
#include <cmath>

namespace skinsmith {

namespace {

constexpr int lightnessBins = 14;
constexpr int tintBins = 22;
constexpr std::array<int, 3> binStrides{1, tintBins, tintBins* tintBins};

/// Bins are narrower near grey, where a change of tint shows most. The outermost ones stay empty.
int tintBinOf(int difference) {
    static const auto table = [] {
        constexpr double knee = 48;
        constexpr double narrowest = 12.5;
        std::array<quint8, 511> bins{};
        for (int index = 0; quint8 & bin : bins) {
            bin = static_cast<quint8>((tintBins / 2) +
                                      qRound(knee * std::asinh((index++ - 255) / knee) / narrowest));
        }
        return bins;
    }();
    return table[difference + 255];
}

qint16 patchBinOf(QRgb colour) {
    constexpr int levelsPerBin = 22;
    const int red = qRed(colour);
    const int green = qGreen(colour);
    const int blue = qBlue(colour);
    const int lightness = 1 + (((5 * red) + (8 * green) + (3 * blue)) / (16 * levelsPerBin));
    return static_cast<qint16>((lightness * binStrides[2]) + (tintBinOf(red - green) * binStrides[1]) +
                               tintBinOf(blue - ((red + green) / 2)));
}

/// Each bin takes in those round it, so that a slight change of colour changes little.
void addNeighbours(PatchShares& shares) {
    using Row = Eigen::Map<Eigen::ArrayXf>;
    Row sums(shares.data(), std::ssize(shares));
    for (const int stride : binStrides) {
        const Eigen::ArrayXf own = sums;
        const Eigen::Index length = own.size() - stride;
        sums.head(length) += own.tail(length);
        sums.tail(length) += own.head(length);
    }
}

} // namespace

Patches::Patches(const Frame& frame)
    : colours(frame.size() / pitch),
      bins(colours.size(), noBin),
      shares(size_t{lightnessBins} * binStrides[2]) {
    constexpr int leastAlpha = 200;
    constexpr int flatGap = 36;

    const QRect solid = frame.metrics().solid.bounds;
    // The outermost samples are left out, so that each has four neighbours.
    box = QRect(solid.topLeft() / pitch, solid.bottomRight() / pitch) &
          QRect({}, colours.size()).adjusted(1, 1, -1, -1);
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const std::span<const QRgb> row = rowOf(frame.pixels(), y * pitch);
        const std::span<QRgb> samples(&colours[{0, y}], colours.size().width());
        for (int x = box.left(); x <= box.right(); ++x) {
            const QRgb pixel = row[size_t{pitch} * x];
            samples[x] = qAlpha(pixel) >= leastAlpha ? pixel : 0;
            area += samples[x] != 0 ? 1 : 0;
        }
    }
    const float weight = 1.0F / static_cast<float>(std::max(1, area));
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const std::array rows{colours.row(y - 1), colours.row(y), colours.row(y + 1)};
        const std::span<qint16> own(&bins[{0, y}], bins.size().width());
        for (int x = box.left(); x <= box.right(); ++x) {
            const QRgb colour = rows[1][x];
            const auto alike = [&](QRgb other) {
                return other != 0 && colourGap(other, colour) < flatGap ? 1 : 0;
            };
            if (colour != 0 &&
                alike(rows[0][x]) + alike(rows[2][x]) + alike(rows[1][x - 1]) + alike(rows[1][x + 1]) >= 3) {
                own[x] = patchBinOf(colour);
                shares[own[x]] += weight;
            }
        }
    }
    addNeighbours(shares);
}

bool Patches::areNeighbours(int bin, int other) {
    return std::ranges::all_of(binStrides, [&](int stride) {
        return std::abs((bin / stride % tintBins) - (other / stride % tintBins)) <= 1;
    });
}

int usualBinOf(const Parts::Part& patch, const Patches& patches) {
    return patches.bins[middleBy(patch.points(), [&](QPoint point) { return patches.bins[point]; })];
}

QRgb middleColourAt(const QList<QPoint>& samples, const Patches& patches) {
    return patches.colours.at(
        middleBy(samples, [&](QPoint point) { return qGray(patches.colours.at(point)); }));
}

QRgb colourAround(const Parts::Part& patch, const Patches& patches) {
    constexpr int reach = 4;
    QList<QPoint> around = rimOf(grownBy(maskOf(patches.bins.size(), patch.points()), reach));
    around.removeIf([&](QPoint point) { return patches.bins[point] == Patches::noBin; });
    return around.isEmpty() ? 0 : middleColourAt(around, patches);
}

} // namespace skinsmith
