#include "core/puppet/shutters.h"

#include "core/base/median.h"
#include "core/image/pixels.h"
#include "core/puppet/eye_spots.h"

#include <QPainter>
#include <QPainterPath>

namespace skinsmith {
namespace {

constexpr int apertureRays = 24;

/// Round the circle in `box`, at `share` of the way out from its middle.
std::array<QRgb, apertureRays> ringOf(const QImage& drawing, const QRectF& box, double share) {
    static const auto ways = [] {
        std::array<QPointF, apertureRays> all;
        for (int ray = 0; ray < apertureRays; ++ray) {
            all[ray] = QLineF::fromPolar(0.5, 360.0 * ray / apertureRays).p2();
        }
        return all;
    }();
    std::array<QRgb, apertureRays> colours{};
    std::ranges::transform(ways, colours.begin(), [&](QPointF way) {
        return sampleAt(drawing,
                        box.center() + (share * QPointF(way.x() * box.width(), way.y() * box.height())));
    });
    return colours;
}

QRgb usualColourOf(const std::array<QRgb, apertureRays>& ring) {
    return middleBy(QList<QRgb>(ring.begin(), ring.end()), [](QRgb colour) { return qGray(colour); });
}

/// How plainly the colour changes across the circle, nearly all the way round.
double edgeAlong(const QImage& drawing, const QRectF& box) {
    const auto inner = ringOf(drawing, box, 0.93);
    const auto outer = ringOf(drawing, box, 1.05);
    std::array<int, apertureRays> gaps{};
    std::ranges::transform(inner, outer, gaps.begin(), [](QRgb one, QRgb other) {
        return qAlpha(other) < solidAlpha ? 0 : colourGap(one, other);
    });
    std::ranges::sort(gaps);
    // A bezel is much of one colour, where a circle that cuts across one is not.
    std::array<int, apertureRays> grays{};
    std::ranges::transform(outer, grays.begin(), [](QRgb colour) { return qGray(colour); });
    std::ranges::sort(grays);
    return gaps[apertureRays / 8] - (0.5 * (grays[apertureRays * 5 / 6] - grays[apertureRays / 6]));
}

/// Of that width, with its middle near the mark's.
std::pair<double, QRectF> plainestCircle(const QImage& drawing, const QRectF& mark, double width) {
    constexpr int steps = 10;
    const QPointF step = QPointF(mark.width(), mark.height()) * 0.3 / steps;
    std::pair<double, QRectF> best;
    QRectF box(0, 0, width, width);
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            box.moveCenter(mark.center() + QPointF(column * step.x(), row * step.y()));
            if (const double edge = edgeAlong(drawing, box); edge > best.first) {
                best = {edge, box};
            }
        }
    }
    return best;
}

/// From one side of the aperture to the other, at a share of its height.
QPainterPath lidEdge(const QRectF& box, double level, double sag, double slope) {
    const auto at = [&](double across, double down) {
        return box.topLeft() + QPointF(across * box.width(), down * box.height());
    };
    QPainterPath edge(at(0, level - (sag / 2) - (slope / 2)));
    edge.quadTo(at(0.5, level + (1.5 * sag)), at(1, level - (sag / 2) + (slope / 2)));
    return edge;
}

} // namespace

std::optional<Aperture> apertureRound(const QImage& drawing, const QRectF& mark) {
    constexpr double plainEdge = 35;
    constexpr double growth = 1.04;
    // The mark may take in the bezel, or be only the pupil.
    constexpr double leastShare = 0.55;
    constexpr double mostShare = 2.5;
    std::pair<double, QRectF> best;
    for (int step = 0; leastShare * std::pow(growth, step) < mostShare; ++step) {
        const auto found = plainestCircle(drawing, mark, leastShare * std::pow(growth, step) * mark.width());
        if (found.first > best.first) {
            best = found;
        } else if (best.first > plainEdge) {
            break;
        }
    }
    if (best.first <= plainEdge) {
        return std::nullopt;
    }
    // The edge may lie a little beyond the circle, and no sliver of glass must be left there.
    const double more = 0.03 * best.second.width();
    return Aperture{best.second.adjusted(-more, -more, more, more),
                    usualColourOf(ringOf(drawing, best.second, 1.05))};
}

Cel shuttered(const Aperture& aperture, const Squint& open, Texture texture) {
    const QRgb lids = aperture.bezel;
    const QRectF box = aperture.box;
    const QRect area = box.toAlignedRect().adjusted(-2, -2, 2, 2);
    const QPainterPath upper = lidEdge(box, open.top, open.sag, open.slope);
    const QPainterPath lower = lidEdge(box, open.bottom, open.sag, 0);
    QImage picture(area.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, texture == Texture::Painted);
    painter.translate(-area.topLeft());
    QLinearGradient shade(box.topLeft(), box.bottomLeft());
    shade.setStops(
        {{0, QColor(lids).darker(texture == Texture::Painted ? 118 : 100)}, {0.45, lids}, {1, lids}});
    for (const auto& [edge, side] :
         {std::pair(upper, box.top() - box.height()), std::pair(lower, box.bottom() + box.height())}) {
        QPainterPath lid = edge;
        lid.lineTo(box.right(), side);
        lid.lineTo(box.left(), side);
        painter.fillPath(lid, shade);
    }
    painter.setPen(QPen(QColor(lids).darker(260), 0.045 * box.width()));
    painter.drawPath(upper);
    painter.drawPath(lower);
    QPainterPath outside;
    outside.addRect(area);
    outside.addEllipse(box);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(outside, Qt::black);
    painter.end();
    return Cel::cropped(picture.convertToFormat(QImage::Format_ARGB32), area.topLeft());
}

} // namespace skinsmith
