#include "core/puppet/eye_spots.h"

#include "core/base/cores.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"

#include <QColor>
#include <QLineF>
#include <QtMath>

namespace skinsmith {

namespace {

/// Clockwise from the right, as y runs down.
QList<QPointF> arcOf(double radius, double fromDegrees, double stepDegrees, int count) {
    QList<QPointF> points;
    for (int index = 0; index < count; ++index) {
        points.append(QLineF::fromPolar(radius, -fromDegrees - (index * stepDegrees)).p2());
    }
    return points;
}

class SpotScorer {
public:
    SpotScorer(const QImage& picture, QSizeF radii) : m_picture(picture), m_radii(radii) {
        const double outside = 1.15 + (1.1 / radii.height());
        m_cheek = arcOf(outside, 0, 22.5, 9);
        m_brow = arcOf(outside, 210, 30, 5);
        m_inner = arcOf(0.78, 0, 30, 12) + arcOf(0.4, 15, 60, 6) + QList{QPointF()};
    }

    EyeSpot at(QPointF middle) const {
        EyeSpot spot{middle, m_radii};
        // Most of a figure is plain, and is passed over at once.
        const QRgb under = sampleAt(m_picture, spot.pointAt(m_cheek[4]));
        const auto isLikeUnder = [&](QPointF way) {
            return colourGap(sampleAt(m_picture, spot.pointAt(way)), under) < 22;
        };
        if (isLikeUnder({0, 0.3}) && isLikeUnder({-0.5, -0.2}) && isLikeUnder({0.5, -0.2})) {
            return spot;
        }
        std::array<QRgb, 5> below{};
        for (size_t index = 0; index < below.size(); ++index) {
            below[index] = sampleAt(m_picture, spot.pointAt(m_cheek[2 * static_cast<qsizetype>(index)]));
            if (qAlpha(below[index]) < solidAlpha) {
                return spot;
            }
        }
        std::ranges::sort(below, {}, [](QRgb pixel) { return qGray(pixel); });
        spot.skin = below[2];
        const double cheek = likeShareOf(spot, m_cheek);
        if (cheek < 0.5) {
            return spot;
        }
        const double unlike = 1 - likeShareOf(spot, m_inner);
        if (unlike < 0.45) {
            return spot;
        }
        // Hair often hangs over the top of an eye, so that counts for less.
        spot.score = cheek * cheek * (0.65 + (0.35 * likeShareOf(spot, m_brow))) * unlike * std::sqrt(unlike);
        weighByTone(spot);
        return spot;
    }

private:
    double likeShareOf(const EyeSpot& spot, const QList<QPointF>& ways) const {
        double sum = 0;
        for (const QPointF way : ways) {
            sum += likenessOf(sampleAt(m_picture, spot.pointAt(way)), spot.skin);
        }
        return sum / static_cast<double>(ways.size());
    }

    /// A blush or a marking is a flat, mild patch. An eye is dark, or glows, and often has a glint.
    void weighByTone(EyeSpot& spot) const {
        constexpr int darkestVisor = 85;
        QList<int> grays;
        for (const QPointF way : m_inner) {
            const QRgb pixel = sampleAt(m_picture, spot.pointAt(way));
            if (qAlpha(pixel) < solidAlpha) {
                spot.score = 0;
            }
            grays.append(qGray(pixel));
        }
        std::ranges::sort(grays);
        const int skin = qGray(spot.skin);
        const int dark = grays[2];
        const double darkness = easedShare(0.1, 0.7, 1.0 * (skin - dark) / (skin + 10));
        double glow = 0;
        if (skin < darkestVisor && !isTan(sampleAt(m_picture, spot.middle))) {
            glow = 0.85 * easedShare(30, 130, grays[13] - skin);
        }
        spot.glows = glow > darkness && dark > skin - 10;
        spot.score *= std::max(darkness, glow) * (0.75 + (0.3 * easedShare(60, 170, grays.last() - dark)));
    }

    const QImage& m_picture;
    QSizeF m_radii;
    QList<QPointF> m_cheek;
    QList<QPointF> m_brow;
    QList<QPointF> m_inner;
};

} // namespace

QRgb sampleAt(const QImage& picture, QPointF point) {
    const QPoint pixel(qFloor(point.x()), qFloor(point.y()));
    return picture.valid(pixel) ? pixelOf(picture, pixel) : 0;
}

bool isFleshTone(QRgb colour) {
    const QColor tone(colour);
    const int yellowest = tone.value() > 235 ? 42 : 33;
    return tone.value() > 120 && tone.hsvSaturation() < 150 && qRed(colour) >= qGreen(colour) + 7 &&
           (tone.hsvHue() <= yellowest || tone.hsvHue() > 345);
}

bool isTan(QRgb colour) {
    const QColor tone(colour);
    return tone.hsvHue() > 12 && tone.hsvHue() < 42 && tone.hsvSaturation() > 50 && tone.value() < 240;
}

double likenessOf(QRgb one, QRgb other) {
    if (qAlpha(one) < solidAlpha) {
        return 0;
    }
    // The same difference shows more on a dark surface.
    const double plain = 44 + (0.17 * qGray(other));
    return std::clamp((plain - colourGap(one, other)) / (0.55 * plain), 0.0, 1.0);
}

QList<EyeSpot> eyeSpotsIn(const QImage& picture, const EyeSearch& search, double side) {
    const QRectF area = search.area & QRectF(picture.rect());
    constexpr double leastScore = 0.07;
    constexpr int mostSpots = 260;
    QList<QSizeF> sizes;
    for (int step = 0; step < 17; ++step) {
        for (const double stretch : {0.87, 1.0, 1.18, 1.4}) {
            const double radius = 0.016 * side * std::pow(1.17, step);
            if (search.radius == 0 || (radius > 0.55 * search.radius && radius < 1.15 * search.radius)) {
                sizes.append(radius * QSizeF(1 / stretch, stretch));
            }
        }
    }
    QList<EyeSpot> all;
    for (const QList<EyeSpot>& own : mapAcrossCores(sizes, [&](QSizeF radii) {
             const SpotScorer scorer(picture, radii);
             const int pitch = std::max(1, qRound(radii.width() / 6));
             QList<EyeSpot> spots;
             for (int y = qFloor(area.top()); y < area.bottom(); y += pitch) {
                 for (int x = qFloor(area.left()); x < area.right(); x += pitch) {
                     EyeSpot spot = scorer.at({x + 0.5, y + 0.5});
                     // Specks are everywhere.
                     spot.score *= std::min(1.1, std::pow(spot.radius() / (0.06 * side), 0.55));
                     if (spot.score > leastScore) {
                         spots.append(spot);
                     }
                 }
             }
             return spots;
         })) {
        all += own;
    }
    std::ranges::stable_sort(all, std::greater(), &EyeSpot::score);
    QList<EyeSpot> best;
    for (const EyeSpot& spot : std::as_const(all)) {
        if (best.size() < mostSpots && std::ranges::none_of(best, [&](const EyeSpot& better) {
                return distanceBetween(spot.middle, better.middle) < 0.8 * better.radius() &&
                       std::abs(std::log(spot.radius() / better.radius())) < 0.25;
            })) {
            best.append(spot);
        }
    }
    return best;
}

} // namespace skinsmith
