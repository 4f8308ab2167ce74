#include "core/puppet/face_finder.h"

#include "core/base/median.h"
#include "core/image/inpainting.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"

#include <QtMath>

#include <numbers>

namespace skinsmith {
namespace {

/// A patch that is darker than what is round it.
struct DarkSpot {
    QRectF box;
    double contrast = 0;
    /// How much of its box's ellipse it fills.
    double fullness = 0;
    bool hasGlint = false;

    double side() const { return std::sqrt(box.width() * box.height()); }
    bool isRound() const {
        return fullness > 0.55 && box.width() < 1.9 * box.height() && box.height() < 2.6 * box.width();
    }
};

/// The pixels on the ellipse that is `factor` times the box.
QList<QRgb> ringRound(const QImage& picture, const QRectF& box, double factor, double more = 0) {
    constexpr int count = 24;
    QList<QRgb> ring;
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        const QPointF point = box.center() + QPointF(((factor * box.width() / 2) + more) * std::cos(angle),
                                                     ((factor * box.height() / 2) + more) * std::sin(angle));
        const QPoint pixel(qFloor(point.x()), qFloor(point.y()));
        ring.append(picture.valid(pixel) ? picture.pixel(pixel) : 0);
    }
    return ring;
}

/// The pixels near the middle of the box that are lighter than `level`.
int countGlints(const QImage& picture, const QRect& box, double level) {
    int glints = 0;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QPointF off = QPointF(x + 0.5, y + 0.5) - QRectF(box).center();
            glints += std::hypot(off.x() / box.width(), off.y() / box.height()) < 0.4 &&
                              qGray(picture.pixel(x, y)) > level
                          ? 1
                          : 0;
        }
    }
    return glints;
}

QList<DarkSpot> darkSpotsOf(const QImage& picture) {
    const PixelMap<float> depth = depthIn(solidMaskOf(picture));
    const double side = std::sqrt(Frame(picture).metrics().solid.count);
    QList<DarkSpot> spots;
    for (int level = 24; level < 220; level += 16) {
        for (const Parts::Part& piece :
             piecesOf({picture.size(), [&](QPoint point) {
                           return depth[point] > 2 && qGray(rowOf(picture, point.y())[point.x()]) < level;
                       }})) {
            DarkSpot spot{piece.pixels.bounds};
            if (spot.side() < 0.025 * side || spot.side() > 0.36 * side) {
                continue;
            }
            const QList<QRgb> ring = ringRound(picture, spot.box, 1.15, 1.5);
            const QList<QPoint> points = piece.points();
            const double own = medianOf(points, [&](QPoint point) { return qGray(picture.pixel(point)); });
            spot.contrast = medianOf(ring, [](QRgb pixel) { return qGray(pixel); }) - own;
            const int glints = countGlints(picture, piece.pixels.bounds, std::max(170.0, own + 90));
            spot.fullness =
                piece.pixels.count / (spot.box.width() * spot.box.height() * std::numbers::pi / 4);
            spot.hasGlint = glints > 0 && glints < 0.4 * piece.pixels.count;
            if (spot.contrast > 22 &&
                std::ranges::count_if(ring, [](QRgb pixel) { return qAlpha(pixel) < solidAlpha; }) <= 1) {
                spots.append(spot);
            }
        }
    }
    return spots;
}

/// From the dark of an eye out to the whole of it, with its iris and its white.
QRectF wholeEyeOf(const QImage& picture, const QRectF& dark, double most) {
    const auto medianColour = [](const QList<QRgb>& ring) {
        const auto level = [&](int (*channel)(QRgb)) { return qRound(medianOf(ring, channel)); };
        return qRgb(level(qRed), level(qGreen), level(qBlue));
    };
    const QRgb skin =
        medianColour(ringRound(picture, dark, most, 1) + ringRound(picture, dark, 1.15 * most, 1));
    double best = 1.1;
    double fewest = 1e9;
    for (int step = 0; 1.1 + (0.1 * step) <= most; ++step) {
        const double factor = 1.1 + (0.1 * step);
        const auto strays = static_cast<double>(std::ranges::count_if(
                                ringRound(picture, dark, factor, 1),
                                [=](QRgb pixel) { return colourGap(pixel, skin) > 45; })) +
                            (0.9 * step);
        best = strays < fewest ? factor : best;
        fewest = std::min(fewest, strays);
    }
    QRectF whole({}, (dark.size() * best) + QSizeF(1, 1));
    whole.moveCenter(dark.center());
    return whole;
}

/// An open mouth's tongue is not dark, so this takes in all that is joined to the dark and is not skin.
QRectF wholeMouthOf(const QImage& picture, const QRectF& dark) {
    const QRgb skin = middleBy(ringRound(picture, dark, 1.5, 2), [](QRgb pixel) { return qGray(pixel); });
    const QRect room =
        dark.adjusted(-0.15 * dark.width(), -2, 0.15 * dark.width(), 0.6 * dark.width()).toAlignedRect();
    for (const Parts::Part& piece : piecesOf({picture.size(), [&](QPoint point) {
                                                  return room.contains(point) &&
                                                         colourGap(picture.pixel(point), skin) > 45;
                                              }})) {
        if (room.adjusted(1, 0, -1, -1).contains(piece.pixels.bounds) &&
            dark.intersects(piece.pixels.bounds)) {
            return dark | QRectF(piece.pixels.bounds);
        }
    }
    return dark;
}

double worthAsEye(const DarkSpot& spot, const QRect& body) {
    const double down = (spot.box.center().y() - body.top()) / body.height();
    // Low down, a dull patch is more likely a marking than an eye.
    return spot.isRound() && down < (spot.hasGlint || spot.contrast > 90 ? 0.78 : 0.5)
               ? std::sqrt(spot.contrast * spot.side()) * std::min(1.0, spot.fullness + 0.15) *
                     (spot.hasGlint ? 1.5 : 1) * (1.2 - (0.6 * down))
               : 0;
}

QList<DarkSpot> likeliestEyes(const QList<DarkSpot>& spots, const QRect& body, bool isSymmetric) {
    const auto worthOf = [&](const DarkSpot& spot) { return worthAsEye(spot, body); };
    QList<DarkSpot> best;
    double most = 12;
    for (const DarkSpot& left : spots) {
        for (const DarkSpot& right : worthOf(left) > 0 ? spots : QList<DarkSpot>()) {
            const QPointF apart = right.box.center() - left.box.center();
            const auto [small, large] = std::minmax({left.side(), right.side()});
            const double alike = std::min(left.box.height(), right.box.height()) /
                                 std::max(left.box.height(), right.box.height());
            if (apart.x() > 1.25 * large && apart.x() < 7 * large && apart.x() < 0.6 * body.width() &&
                std::abs(apart.y()) < 0.3 * apart.x() && small > 0.6 * large) {
                const double worth =
                    std::min(worthOf(left), worthOf(right)) * alike * (1 - (std::abs(apart.y()) / apart.x()));
                best = worth > most ? QList{left, right} : best;
                most = std::max(most, worth);
            }
        }
    }
    // Seen from the side, a face has one clear eye, and a duller pair low on the body is only markings.
    if (!isSymmetric && !best.isEmpty() &&
        best.first().box.center().y() > body.top() + (0.6 * body.height()) &&
        std::ranges::any_of(spots, [&](const DarkSpot& spot) {
            return worthOf(spot) > most && spot.box.center().y() < body.top() + (0.3 * body.height());
        })) {
        return {};
    }
    // One large eye in the middle, which may be only a lens's dark rim, has to beat any pair clearly.
    for (const DarkSpot& spot : isSymmetric ? spots : QList<DarkSpot>()) {
        const bool isCircle = std::abs(spot.box.width() - spot.box.height()) < 0.15 * spot.side();
        const bool isPlaced = std::abs(spot.box.center().x() - body.center().x()) < 0.07 * body.width() &&
                              spot.box.center().y() < body.top() + (0.6 * body.height());
        if (const double worth = 0.7 * std::sqrt(spot.contrast * spot.side());
            worth > most && isCircle && isPlaced && spot.hasGlint && spot.side() > 0.12 * body.width()) {
            best = {spot};
            most = worth;
        }
    }
    return best;
}

std::optional<DarkSpot> likeliestMouth(const QImage& picture, const QList<DarkSpot>& spots,
                                       const QList<QRectF>& eyes) {
    const QRectF both = eyes.first() | eyes.last();
    const bool hasOneEye = eyes.size() == 1;
    const auto worthOf = [&](const DarkSpot& spot) {
        return spot.box.width() * std::sqrt(spot.contrast) /
               (1 + (4 * std::abs(spot.box.center().x() - both.center().x()) / both.width()));
    };
    // A bow or a collar is not set in the skin of the face.
    const auto isOnFace = [&](const DarkSpot& spot) {
        const QRgb cheek =
            ringRound(picture, QRectF(both.center().x(), both.bottom() - 1, 0, 0), 1).constFirst();
        const QList<QRgb> ring = ringRound(picture, spot.box, 1.3, 2);
        return hasOneEye || spot.box.top() < both.bottom() ||
               3 * std::ranges::count_if(
                       ring, [=](QRgb pixel) { return colourGap(pixel, cheek) < 70; }) >
                   2 * ring.size();
    };
    std::optional<DarkSpot> mouth;
    for (const DarkSpot& spot : spots) {
        const QPointF off = spot.box.center() - both.center();
        const bool isClearOfEyes =
            !eyes.first().contains(spot.box.center()) && !eyes.last().contains(spot.box.center());
        if (isClearOfEyes && std::abs(off.x()) < 0.2 * both.width() && off.y() > 0.15 * both.height() &&
            off.y() < (hasOneEye ? 0.9 : 0.55) * both.width() && spot.box.width() < 0.8 * both.width() &&
            spot.box.width() > (hasOneEye ? 1.5 : 0.8) * spot.box.height() &&
            (!mouth || worthOf(spot) > worthOf(*mouth)) && isOnFace(spot)) {
            mouth = spot;
        }
    }
    return mouth;
}

} // namespace

QList<Bone> findFace(const QImage& figure) {
    constexpr double workingSide = 200;
    const double scale =
        std::min(1.0, workingSide / std::sqrt(std::max(1, Frame(figure).metrics().solid.count)));
    const QImage picture = resampled(figure, scale, {}, figure.size() * scale, Texture::Painted);
    const QList<DarkSpot> spots = darkSpotsOf(picture);
    const QList<DarkSpot> eyes =
        likeliestEyes(spots, Frame(picture).metrics().solid.bounds, symmetryOf(solidMaskOf(picture)) > 0.85);
    QList<Bone> marks;
    QList<QRectF> boxes;
    for (const DarkSpot& eye : eyes) {
        const double most =
            eyes.size() == 1
                ? (eye.fullness > 0.7 ? 2.4 : 1.15)
                : std::clamp(0.95 * (eyes[1].box.center().x() - eyes[0].box.center().x()) / eye.box.width(),
                             1.2, 1.9);
        const QRectF box = wholeEyeOf(picture, eye.box, most);
        boxes.append(box);
        marks.append(
            {.role = BoneRole::Eye, .joint = box.center() / scale, .tip = box.bottomRight() / scale});
    }
    if (const std::optional<DarkSpot> mouth =
            eyes.isEmpty() ? std::nullopt : likeliestMouth(picture, spots, boxes)) {
        const QRectF box = wholeMouthOf(picture, mouth->box);
        marks.append({.role = BoneRole::Mouth,
                      .joint = box.center() / scale,
                      .tip = (box.bottomRight() + QPointF(1.5, 1.5)) / scale});
    }
    return marks;
}

} // namespace skinsmith
