#include "core/match/region.h"
#include "core/image/graph_cut.h"

#include <QPolygonF>
#include <QtMath>

namespace skinsmith {

namespace {

/// A step of colour that the eye takes for an edge.
constexpr int edgeGap = 40;
/// Another drawing of the same cloth stays within this of one of its colours.
constexpr int sameColourGap = 26;

/// A border costs little along an outline, which is a sharp step or darker than the thing's `main` colour.
/// Through even colour or a shade it costs more than the votes of a strip beside it.
float borderCost(QRgb one, QRgb other, QRgb main) {
    constexpr float evenCost = 10;
    constexpr float shadeGap = 25;
    constexpr float darkestShade = 0.8F;
    const float steps = static_cast<float>(visibleGap(one, other)) / shadeGap;
    const float light = std::min(1.0F, static_cast<float>(1 + std::min(qGray(one), qGray(other))) /
                                           (darkestShade * static_cast<float>(1 + qGray(main))));
    return evenCost * std::exp(-steps * steps / 2) * light * light * light * light;
}

QRgb commonestColourOf(const QImage& pixels, const PixelMask& mask) {
    QMap<QRgb, std::pair<int, QRgb>> bins;
    mask.forEach([&](QPoint point) {
        if (mask[point]) {
            auto& [count, colour] = bins[pixelOf(pixels, point) & 0xc0e0e0e0];
            ++count;
            colour = pixelOf(pixels, point);
        }
    });
    return bins.isEmpty() ? 0 : std::ranges::max(bins.values()).second;
}

/// Takes in the flecks of its colours that were left along its rim, and lets go of those that lie far from
/// the rest.
PixelMask tidied(PixelMask mask, const PixelMask& hasItsColours) {
    constexpr int fleckIn = 60;
    constexpr float farthestFleck = 4;
    const int fleckArea = areaOf(mask) / fleckIn;
    PixelMask bulk(mask.size());
    for (const Parts::Part& piece : piecesOf(mask)) {
        if (piece.pixels.count > fleckArea) {
            for (const QPoint point : piece.points()) {
                bulk[point] = true;
            }
        }
    }
    const PixelMap<float> distance = distanceTo(bulk);
    for (const Parts::Part& piece :
         piecesOf({mask.size(), [&](QPoint point) { return hasItsColours[point] && !bulk[point]; }},
                  Joined::BySides)) {
        const QList<QPoint> points = piece.points();
        const auto isNear = [&](QPoint point) { return distance[point] <= farthestFleck; };
        const bool isOnRim = piece.pixels.count <= fleckArea && std::ranges::all_of(points, isNear);
        for (const QPoint point : points) {
            mask[point] = isOnRim || (mask[point] && isNear(point));
        }
    }
    return mask;
}

int areaLike(QRgb colour, const QImage& pixels, const PixelMask& mask) {
    return areaOf({mask.size(), [&](QPoint point) {
                       return mask[point] && visibleGap(pixelOf(pixels, point), colour) < 2 * sameColourGap;
                   }});
}

} // namespace

double shareOnEdges(const QImage& picture, const PixelMask& region) {
    int sides = 0;
    int onEdges = 0;
    const auto colourAt = [&](QPoint point) { return picture.valid(point) ? pixelOf(picture, point) : 0; };
    for (const QPoint point : rimOf(region)) {
        for (const QPoint step : sideSteps) {
            if (region.at(point + step)) {
                continue;
            }
            // An edge is soft over a pixel or two, and a faint shadow's is an edge too.
            const QRgb inside = colourAt(region.at(point - step) ? point - step : point);
            const bool isEdge =
                qAlpha(colourAt(point + step)) == 0 || std::ranges::any_of(std::array{1, 2}, [&](int steps) {
                    return visibleGap(inside, colourAt(point + (steps * step))) >= edgeGap;
                });
            ++sides;
            onEdges += isEdge ? 1 : 0;
        }
    }
    return 1.0 * onEdges / std::max(1, sides);
}

QList<QPointF> samplesOf(const PixelMask& region) {
    constexpr int wanted = 48;
    const int every = std::max(1, areaOf(region) / wanted);
    QList<QPointF> samples;
    int count = 0;
    region.forEach([&](QPoint point) {
        if (region[point] && count++ % every == 0) {
            samples.append(point + QPointF(0.5, 0.5));
        }
    });
    return samples;
}

Region::Region(const Frame& source, const PixelMask& mask)
    : m_source(source),
      m_mask(mask.size(),
             [&](QPoint point) { return mask[point] && qAlpha(pixelOf(source.pixels(), point)) > 0; }),
      m_samples(samplesOf(m_mask)),
      m_endsAtOutlines(shareOnEdges(source.pixels(), m_mask) > mostlyOnEdges),
      m_colours(source.pixels(), source.pixels(), m_mask),
      m_mainColour(commonestColourOf(source.pixels(), m_mask)),
      m_toRegion(distanceTo(m_mask)) {
    const std::function<int(QRgb)> distanceOf = m_colours.distances();
    // What the edit missed along the region's own rim is no rival.
    m_toRival = distanceTo({mask.size(), [&](QPoint point) {
                                const QRgb pixel = pixelOf(source.pixels(), point);
                                return m_toRegion[point] > 2 && qAlpha(pixel) > 0 &&
                                       distanceOf(pixel) < sameColourGap;
                            }});
    if (!m_endsAtOutlines) {
        m_mask = mask;
    }
}

PixelMap<float> Region::votesIn(const QImage& pixels, const QRect& area, const Flow& back) const {
    // In squares of the lattice: further from the region than this, a pixel belongs only if its colour leads
    // there.
    const auto reach = static_cast<float>(1.5 * back.lattice.spacing());
    constexpr float leastVoice = 0.1F;
    constexpr float cautionNearRival = 0.04F;
    const std::function<int(QRgb)> distanceOf = m_colours.distances();
    const QRect cell = pixels.rect();
    return {area.size(), [&](QPoint offset) {
                const QPoint point = area.topLeft() + offset;
                const QRgb pixel = pixelOf(pixels, point);
                if (qAlpha(pixel) == 0 || distanceOf(pixel) >= sameColourGap) {
                    return 0.0F;
                }
                const QPointF middle = point + QPointF(0.5, 0.5);
                const QPointF there = back.map(middle);
                const QPoint origin(std::clamp(qFloor(there.x()), 0, cell.right()),
                                    std::clamp(qFloor(there.y()), 0, cell.bottom()));
                const float own = m_toRegion[origin];
                const float rival = m_toRival[origin];
                const float voice =
                    leastVoice + std::max(0.0F, back.confidences[back.lattice.nodeNear(middle)]);
                if (std::min(own, rival) > reach) {
                    return -leastVoice / 4;
                }
                // Where a rival is near, it takes a sure match to tell the two apart.
                const float caution = rival < 3 * reach ? cautionNearRival : 0;
                return (voice * (std::min(rival, 2 * reach) - own) / (std::min(rival, 2 * reach) + own + 1)) -
                       caution;
            }};
}

Region::Found Region::in(const Frame& frame, const Followed& followed) const {
    const auto& [forward, backward] = followed.match;
    if (!followed.isMatched()) {
        return {Found::Kind::Absent};
    }
    if (!m_endsAtOutlines) {
        return {followed.isSure() ? Found::Kind::There : Found::Kind::Doubtful,
                {frame.size(), [&](QPoint point) {
                     const QPointF there = backward.map(point + QPointF(0.5, 0.5));
                     return m_mask.at({qFloor(there.x()), qFloor(there.y())});
                 }}};
    }
    QPolygonF places;
    for (const QPointF sample : m_samples) {
        places.append(forward.map(sample));
    }
    const int margin = qCeil(4 * forward.lattice.spacing());
    const QRect area = places.boundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin) &
                       frame.pixels().rect();
    const PixelMap<float> cast = votesIn(frame.pixels(), area, backward);
    const PixelMask inside = minimumCut(cast, [&](QPoint one, QPoint other) {
        return borderCost(pixelOf(frame.pixels(), area.topLeft() + one),
                          pixelOf(frame.pixels(), area.topLeft() + other), m_mainColour);
    });
    const PixelMask mask(frame.size(), [&](QPoint point) { return inside.at(point - area.topLeft()); });
    const PixelMask hasItsColours(frame.size(),
                                  [&](QPoint point) { return cast.at(point - area.topLeft()) != 0; });
    // Where many pixels were outvoted by their neighbours, two things have run together.
    double agreed = 0;
    double disagreed = 0;
    cast.forEach([&](QPoint point) {
        if (inside[point] && cast[point] > 0) {
            agreed += cast[point];
        } else if (inside[point] != (cast[point] > 0)) {
            disagreed += std::abs(cast[point]);
        }
    });
    return judged(frame, followed, tidied(mask, hasItsColours), agreed / std::max(1e-6, agreed + disagreed));
}

Region::Found Region::judged(const Frame& frame, const Followed& followed, const PixelMask& mask,
                             double clarity) const {
    // A turn or a hand can hide most of a thing, and little makes it grow.
    constexpr double leastShare = 0.2;
    constexpr double mostShare = 2.5;
    constexpr double leastClarity = 0.9;
    const double growth = 1.0 * frame.metrics().solid.count / std::max(1, m_source.metrics().solid.count);
    const double share = areaLike(m_mainColour, frame.pixels(), mask) /
                         (growth * std::max(1, areaLike(m_mainColour, m_source.pixels(), m_mask)));
    if (followed.isPinned) {
        return {Found::Kind::There, mask};
    }
    if (share < leastShare) {
        return {Found::Kind::Absent};
    }
    return {share <= mostShare && clarity >= leastClarity ? Found::Kind::There : Found::Kind::Doubtful, mask};
}

} // namespace skinsmith
