#include "core/image/cut_out_check.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/outline_gaps.h"
#include "core/image/page.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"

#include <QPainter>

namespace skinsmith {
namespace {

/// Whether most of it has the colour of its own rim, as a sheet of paper has and an outlined box has not.
bool isMostlyBlank(const QImage& pose, const PixelMask& shape) {
    QList<QRgb> rim;
    for (const QPoint point : rimOf(shape)) {
        rim.append(pixelOf(pose, point));
    }
    const QRgb colour = middleBy(rim, [](QRgb pixel) { return qGray(pixel); });
    const PixelMask blank(pose.size(), [&](QPoint point) {
        return shape[point] && colourGap(pixelOf(pose, point), colour) < 40;
    });
    const QColor tone(colour);
    const bool isPaperOrKey = tone.hsvSaturation() < 60 || (tone.hsvSaturation() > 220 && tone.value() > 220);
    return isPaperOrKey && areaOf(blank) > 0.55 * areaOf(shape);
}

PixelMask underStroke(const QPolygon& points, QSize size) {
    QImage canvas = blankImage(size);
    QPainter painter(&canvas);
    painter.setPen(QPen(Qt::black, std::max(1.0, std::max(size.width(), size.height()) / 200.0),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.drawPoints(points);
    painter.end();
    return solidMaskOf(canvas);
}

/// From under the stroke, over pixels of `within` whose colour is near that at the place where they were
/// reached from.
PixelMask patchesUnder(const PixelMask& stroke, const PixelMask& within, const QImage& picture) {
    constexpr int alikeGap = 30;
    PixelMap<QRgb> colours(picture.size());
    QList<QPoint> seeds;
    stroke.forEach([&](QPoint point) {
        if (stroke[point] && within[point]) {
            colours[point] = pixelOf(picture, point) | 0xff000000;
            seeds.append(point);
        }
    });
    spreadFrom(seeds, picture.size(), picture.width() + picture.height(), [&](QPoint from, QPoint to) {
        if (colours[to] != 0 || !within[to] || colourGap(pixelOf(picture, to), colours[from]) > alikeGap) {
            return false;
        }
        colours[to] = colours[from];
        return true;
    });
    return {picture.size(), [&](QPoint point) { return colours[point] != 0; }};
}

/// A patch that reaches the picture's edge is the ground itself, so only the stroke is kept of that.
PixelMask keptBy(const PixelMask& stroke, const PixelMask& solid, const QImage& picture) {
    const PixelMask patches = patchesUnder(stroke, inverted(solid), picture);
    const PixelMask ground = reachedFrom(patches, rimOf(PixelMask(picture.size(), true)), Joined::BySides);
    const PixelMask kept(picture.size(), [&](QPoint point) {
        return stroke[point] || solid[point] || (patches[point] && !ground[point]);
    });
    const PixelMask before = withHolesFilled(solid);
    const PixelMask after = withHolesFilled(kept);
    return {picture.size(),
            [&](QPoint point) { return !solid[point] && (kept[point] || (after[point] && !before[point])); }};
}

} // namespace

std::optional<QString> doubtAboutCutOut(const QImage& pose) {
    constexpr int workingSide = 160;
    const QImage small =
        std::max(pose.width(), pose.height()) > workingSide
            ? smoothlyScaled(pose, pose.size().scaled(workingSide, workingSide, Qt::KeepAspectRatio))
            : pose;
    const PixelMask shape(small.size(),
                          [&](QPoint point) { return qAlpha(pixelOf(small, point)) >= solidAlpha / 2; });
    if (areaOf(shape) == 0) {
        return std::nullopt;
    }
    if (isFourSided(shape) && isMostlyBlank(small, shape)) {
        return Tr::tr(
            "The cut-out is a plain rectangle, so a page or a panel was probably taken for the character.");
    }
    const PixelMask filled = inverted(outsideOf(shape, 0.12 * boundsOf(shape).height()));
    if (areaOf(shape) < 0.45 * areaOf(filled)) {
        return Tr::tr(
            "The cut-out is hollow, so the background probably leaked in through a gap in the outline.");
    }
    return std::nullopt;
}

namespace {

QImage withStroke(QImage art, const QImage& picture, const CutStroke& stroke) {
    const PixelMask under = underStroke(stroke.points, picture.size());
    const PixelMask solid = solidMaskOf(art);
    const PixelMask changed =
        stroke.keeps ? keptBy(under, solid, picture) : grownBy(patchesUnder(under, solid, picture), 1);
    changed.forEach([&](QPoint point) {
        if (changed[point]) {
            writableRowOf(art, point.y())[point.x()] = stroke.keeps ? pixelOf(picture, point) : 0;
        }
    });
    return art;
}

} // namespace

QImage withStrokes(QImage art, const QImage& picture, const QList<CutStroke>& strokes) {
    for (const CutStroke& stroke : strokes) {
        art = withStroke(std::move(art), picture, stroke);
    }
    return art;
}

} // namespace skinsmith
