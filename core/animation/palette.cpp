#include "core/animation/palette.h"

#include "core/image/pixels.h"

#include <array>

namespace skinsmith {
namespace {

constexpr int binCount = 1 << 18;
/// The eye minds an error in green most, and in blue least.
constexpr std::array<qint64, 3> channelWeights{3, 4, 2};

int binOf(QRgb colour) {
    return ((qRed(colour) >> 2) << 12) | ((qGreen(colour) >> 2) << 6) | (qBlue(colour) >> 2);
}

std::array<int, 3> channelsOf(QRgb colour) {
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

/// Some pixels, as sums. All in whole numbers, so that every machine picks the same palette.
struct Cluster {
    qint64 count = 0;
    std::array<qint64, 3> sums{};

    void add(QRgb colour, qint64 times) {
        count += times;
        for (size_t channel = 0; const int value : channelsOf(colour)) {
            sums[channel++] += value * times;
        }
    }

    QRgb mean() const {
        const auto of = [this](size_t channel) {
            return static_cast<int>((sums[channel] + (count / 2)) / count);
        };
        return qRgb(of(0), of(1), of(2));
    }
};

struct Swatch {
    QRgb colour = 0;
    qint64 count = 0;
};

/// A run of swatches, with the channel in which they differ most.
struct ColourBox {
    explicit ColourBox(std::span<Swatch> members) : swatches(members) {
        Cluster cluster;
        for (const Swatch& swatch : swatches) {
            cluster.add(swatch.colour, swatch.count);
        }
        mean = cluster.mean();
        std::array<qint64, 3> errors{};
        for (const Swatch& swatch : swatches) {
            for (size_t channel = 0; channel < errors.size(); ++channel) {
                const qint64 offset = channelsOf(swatch.colour)[channel] - channelsOf(mean)[channel];
                errors[channel] += offset * offset * swatch.count * channelWeights[channel];
            }
        }
        widest = std::ranges::max_element(errors) - errors.begin();
        error = swatches.size() > 1 ? errors[widest] : 0;
    }

    std::span<Swatch> swatches;
    QRgb mean = 0;
    size_t widest = 0;
    qint64 error = 0;
};

template <typename Visit>
void forEachSolidPixel(const std::function<QImage()>& nextImage, const Visit& visit) {
    for (QImage image = nextImage(); !image.isNull(); image = nextImage()) {
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb pixel : rowOf(image, y)) {
                if (qAlpha(pixel) >= solidAlpha) {
                    visit(pixel | 0xff000000);
                }
            }
        }
    }
}

int nearestIn(const QList<QRgb>& colours, QRgb colour) {
    int best = 0;
    qint64 least = std::numeric_limits<qint64>::max();
    for (int index = 0; const QRgb other : colours) {
        const qint64 red = qRed(colour) - qRed(other);
        const qint64 green = qGreen(colour) - qGreen(other);
        const qint64 blue = qBlue(colour) - qBlue(other);
        const qint64 distance = (channelWeights[0] * red * red) + (channelWeights[1] * green * green) +
                                (channelWeights[2] * blue * blue);
        if (distance < least) {
            least = distance;
            best = index;
        }
        ++index;
    }
    return best;
}

/// Splits whichever box has the greatest error at its mean, until there are enough.
QList<QRgb> splitInto(std::vector<Swatch> swatches, int mostColours) {
    std::vector<ColourBox> boxes{ColourBox(swatches)};
    while (std::ssize(boxes) < mostColours) {
        ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        if (worst.error == 0) {
            break;
        }
        const auto valueOf = [channel = worst.widest](const Swatch& swatch) {
            return channelsOf(swatch.colour)[channel];
        };
        const std::span<Swatch> all = worst.swatches;
        // A rounded mean can equal the highest value, which would leave one side empty.
        const int pivot =
            std::min(channelsOf(worst.mean)[worst.widest], valueOf(std::ranges::max(all, {}, valueOf)) - 1);
        const auto high = std::partition(all.begin(), all.end(),
                                         [&](const Swatch& swatch) { return valueOf(swatch) <= pivot; });
        worst = ColourBox({all.begin(), high});
        boxes.emplace_back(std::span(high, all.end()));
    }
    QList<QRgb> colours;
    std::ranges::transform(boxes, std::back_inserter(colours), &ColourBox::mean);
    return colours;
}

} // namespace

Palette::Palette(const QList<QImage>& images, int mostColours)
    : Palette([&images, next = 0]() mutable { return images.value(next++); }, mostColours) {}

Palette::Palette(const std::function<QImage()>& nextImage, int mostColours) {
    std::vector<Cluster> bins(binCount);
    forEachSolidPixel(nextImage, [&](QRgb colour) {
        bins[binOf(colour)].add(colour, 1);
        if (m_colours.size() <= mostColours && !m_exact.contains(colour)) {
            m_exact.insert(colour, static_cast<int>(m_colours.size()));
            m_colours.append(colour);
        }
    });
    if (m_colours.size() <= mostColours) {
        return;
    }
    std::vector<Swatch> swatches;
    for (const Cluster& bin : bins) {
        if (bin.count > 0) {
            swatches.push_back({bin.mean(), bin.count});
        }
    }
    m_exact.clear();
    m_colours = splitInto(std::move(swatches), mostColours);
    m_nearest.assign(binCount, -1);
}

int Palette::nearestTo(QRgb colour) {
    if (m_nearest.empty()) {
        return m_exact.value(colour | 0xff000000);
    }
    qint16& nearest = m_nearest[binOf(colour)];
    if (nearest < 0) {
        nearest = static_cast<qint16>(nearestIn(m_colours, (colour & 0xfcfcfc) | 0x020202));
    }
    return nearest;
}

} // namespace skinsmith
