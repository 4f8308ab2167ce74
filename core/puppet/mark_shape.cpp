#include "core/puppet/mark_shape.h"

#include "core/image/graph_cut.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// How common a colour is among some samples.
class ColourShares {
public:
    void add(QRgb colour) { m_samples.append(colour); }

    double of(QRgb colour) const {
        constexpr int mostSamples = 160;
        constexpr double alikeGap = 42;
        const qsizetype stride = 1 + (m_samples.size() / mostSamples);
        double sum = 0;
        for (qsizetype index = 0; index < m_samples.size(); index += stride) {
            sum += std::max(0.0, 1 - (colourGap(colour, m_samples[index]) / alikeGap));
        }
        return sum * static_cast<double>(stride) / static_cast<double>(m_samples.size() + 1);
    }

private:
    QList<QRgb> m_samples;
};

} // namespace

double shareOfWayOut(const QRectF& box, QPointF point) {
    constexpr double squareness = 2.8;
    const QPointF off = point - box.center();
    return std::pow(std::pow(std::abs(2 * off.x() / box.width()), squareness) +
                        std::pow(std::abs(2 * off.y() / box.height()), squareness),
                    1 / squareness);
}

PixelMask markShapeIn(const QImage& picture, const QRectF& core, const QRectF& room) {
    constexpr float sure = 100;
    // A colour that is rarer than this round the mark is the mark's.
    constexpr double rareShare = 0.035;
    const PixelMap<double> out(picture.size(),
                               [&](QPoint point) { return shareOfWayOut(room, point + QPointF(0.5, 0.5)); });
    ColourShares round;
    QList<int> grays{0};
    out.forEach([&](QPoint point) {
        if (out[point] > 1 && out[point] < 1.25 && qAlpha(pixelOf(picture, point)) >= solidAlpha) {
            round.add(pixelOf(picture, point));
            grays.append(qGray(pixelOf(picture, point)));
        }
    });
    // Lashes have the ink of the lines round them. They are the eye's, unless the hair is as dark.
    std::ranges::sort(grays);
    const double lightestLash = 0.55 * grays[grays.size() / 4];
    // The cost of an edge must not depend on how large the picture is.
    const double perPixel = 16 / std::sqrt(core.width() * core.height());
    const PixelMap<float> votes(picture.size(), [&](QPoint point) {
        const double fromCore = shareOfWayOut(core, point + QPointF(0.5, 0.5));
        if (out[point] > 1 || qAlpha(pixelOf(picture, point)) < solidAlpha) {
            return -sure;
        }
        if (fromCore < 0.6) {
            return sure;
        }
        const double rarity = qGray(pixelOf(picture, point)) < lightestLash
                                  ? 1.6
                                  : std::log(rareShare / (round.of(pixelOf(picture, point)) + 0.003));
        return static_cast<float>(perPixel *
                                  (std::clamp(rarity, -1.6, 1.6) + (1.3 * (1.15 - fromCore)) + 1e-4));
    });
    const PixelMask cut = minimumCut(votes, [&](QPoint one, QPoint other) {
        return 0.35F +
               (1.2F /
                (1 + (static_cast<float>(colourGap(pixelOf(picture, one), pixelOf(picture, other))) / 12)));
    });
    return withHolesFilled(reachedFrom(cut, {core.center().toPoint()}, Joined::BySides));
}

} // namespace skinsmith
