#include "core/puppet/face_finder.h"

#include "core/image/pixels.h"
#include "core/image/resample.h"
#include "core/model/weighting.h"
#include "core/puppet/eye_spots.h"
#include "core/puppet/mark_shape.h"

#include <QtMath>

namespace skinsmith {
namespace {

QRectF scaledAboutMiddle(const QRectF& box, double across, double down) {
    QRectF scaled(0, 0, across * box.width(), down * box.height());
    scaled.moveCenter(box.center());
    return scaled;
}

/// A box round `twin`, as it would lie round `eye`.
QRectF mirroredTo(const EyeSpot& eye, const EyeSpot& twin, const QRectF& box) {
    return {eye.middle + QPointF(twin.middle.x() - box.right(), box.top() - twin.middle.y()), box.size()};
}

/// It works on a copy of the figure at one size, and gives its marks in the figure's own pixels.
class FaceFinder {
public:
    explicit FaceFinder(const QImage& figure)
        : m_scale(side / std::sqrt(std::max(1, Frame(figure).metrics().solid.count))),
          m_picture(
              resampled(figure, m_scale, {}, (figure.size() * m_scale).expandedTo({1, 1}), Texture::Painted)),
          m_shape(solidMaskOf(m_picture)),
          m_depth(depthIn(m_shape)),
          m_bounds(boundsOf(m_shape)),
          m_symmetry(symmetryOf(m_shape)) {}

    FoundFace face(const EyeSearch& search) const {
        const QRectF upper = m_bounds.adjusted(0, 0, 0, -0.18 * m_bounds.height());
        const QList<EyeSpot> eyes =
            likeliestEyes({upper & QRectF(search.area.topLeft() * m_scale, search.area.size() * m_scale),
                           search.radius * m_scale});
        if (eyes.isEmpty()) {
            return {};
        }
        // Beside one of them there may be pale hair, or a highlight.
        const auto warmthOf = [](const EyeSpot& eye) { return qRed(eye.skin) - qBlue(eye.skin); };
        FoundFace found{.skin = std::ranges::max(eyes, {}, warmthOf).skin,
                        .glows = std::ranges::all_of(eyes, &EyeSpot::glows)};
        const double apart = eyes.last().middle.x() - eyes.first().middle.x();
        QList<QRectF> boxes;
        for (const EyeSpot& eye : eyes) {
            boxes.append(
                wholeOf(eye, eyes.size() == 1 ? 1.3 : std::min(1.9, 0.5 * apart / eye.radii.width())));
        }
        // What was missed of one eye is likely to have been found of its twin.
        if (eyes.size() == 2 && std::abs(std::log(eyes.first().radius() / eyes.last().radius())) < 0.2) {
            boxes = {boxes[0] | mirroredTo(eyes[0], eyes[1], boxes[1]),
                     boxes[1] | mirroredTo(eyes[1], eyes[0], boxes[0])};
        }
        QRectF both;
        for (const QRectF& box : std::as_const(boxes)) {
            found.marks.append(markOf(BoneRole::Eye, box));
            both |= box;
        }
        const bool isSideView = eyes.size() == 1 && !isCentred(eyes.first().middle);
        if (const std::optional<QRectF> far = isSideView ? farEyeOf(both, found.skin) : std::nullopt) {
            found.marks.insert(far->left() < both.left() ? 0 : 1, markOf(BoneRole::Eye, *far));
        }
        found.hasLens = eyes.size() == 1 && !isSideView;
        if (const std::optional<QRectF> mouth =
                isSideView || found.glows ? std::nullopt : mouthBelow(both, eyes.size())) {
            found.marks.append(markOf(BoneRole::Mouth, *mouth));
        }
        return found;
    }

    Bone at(QPointF inFigure, BoneRole role, double twinRadius) const {
        const QPointF point = inFigure * m_scale;
        const double reach = 0.1 * side;
        const QRectF near = QRectF(point, QSizeF()).adjusted(-reach, -reach, reach, reach);
        if (role == BoneRole::Eye) {
            const QList<EyeSpot> spots = eyeSpotsIn(m_picture, {near, twinRadius * m_scale}, side);
            // The click is near its middle, which tells it from a lock of hair beside it.
            const auto worthOf = [&](const EyeSpot& spot) {
                return spot.score *
                       (1 - easedShare(0.025 * side, 0.07 * side, distanceBetween(spot.middle, point))) *
                       (shareOfWayOut(spot.box(), point) < 1.2 ? 1 : 0);
            };
            if (const auto best = std::ranges::max_element(spots, {}, worthOf);
                best != spots.end() && worthOf(*best) > 0) {
                return markOf(role, wholeOf(*best, 1.7));
            }
        } else if (const QList<QRectF> patches =
                       patchesIn(scaledAboutMiddle(near, 1.8, 1.2),
                                 sampleAt(m_picture, point - QPointF(0, 0.05 * side)));
                   !patches.isEmpty() && patches.first().adjusted(-2, -2, 2, 2).contains(point)) {
            return markOf(role, patches.first());
        }
        return markOf(role, scaledAboutMiddle(near, 0.5, role == BoneRole::Mouth ? 0.25 : 0.5));
    }

private:
    /// The square root of the copy's area.
    static constexpr double side = 150;

    Bone markOf(BoneRole role, const QRectF& box) const {
        return {.role = role,
                .joint = box.center() / m_scale,
                .tip = (box.bottomRight() + QPointF(0.5, 0.5)) / m_scale};
    }

    double levelOf(QPointF point) const { return (point.y() - m_bounds.top()) / m_bounds.height(); }

    bool isMidway(QPointF point) const {
        return std::abs(point.x() - m_bounds.center().x()) < 0.07 * m_bounds.width();
    }
    bool isCentred(QPointF point) const { return isMidway(point) && m_symmetry > 0.92; }

    /// `widest` is how many times as wide as the spot its lashes may reach.
    QRectF wholeOf(const EyeSpot& eye, double widest) const {
        const QRectF room = scaledAboutMiddle(eye.box(), std::max(1.25, widest), std::min(1.55, widest + 0.2))
                                .adjusted(-1, -1, 1, 1);
        const QRect area = scaledAboutMiddle(room, 1.3, 1.3).toAlignedRect();
        const QRect bounds = boundsOf(markShapeIn(m_picture.copy(area), eye.box().translated(-area.topLeft()),
                                                  room.translated(-area.topLeft())));
        return bounds.isEmpty() ? eye.box() : QRectF(bounds.translated(area.topLeft()));
    }

    /// Of the two and what is round them. Their glints are not mirrored, so they are compared both ways.
    double twinnessOf(const EyeSpot& left, const EyeSpot& right) const {
        constexpr int reach = 4;
        double gap = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const QPointF way = 1.3 * QPointF(x, y) / reach;
                const QRgb own = sampleAt(m_picture, left.pointAt(way));
                gap += std::min(colourGap(own, sampleAt(m_picture, right.pointAt(way))),
                                colourGap(own, sampleAt(m_picture, right.pointAt({-way.x(), way.y()}))));
            }
        }
        return 1 - (0.8 * easedShare(15, 60, gap / ((2 * reach + 1) * (2 * reach + 1))));
    }

    /// What fills an ear or the knob of an antenna has little round it.
    double insideShareOf(const EyeSpot& spot) const {
        const double depth = m_depth.at(spot.middle.toPoint());
        return 0.3 + (0.7 * easedShare(0.05 * side, 0.1 * side, depth));
    }

    double worthAsPair(const EyeSpot& left, const EyeSpot& right) const {
        const QPointF apart = right.middle - left.middle;
        const auto [small, large] = std::minmax({left.radius(), right.radius()});
        if (apart.x() < 2.4 * large || apart.x() > 12 * large || apart.x() > 0.62 * side ||
            std::abs(apart.y()) > 0.28 * apart.x() || small < 0.65 * large ||
            colourGap(left.skin, right.skin) > 60) {
            return 0;
        }
        // A nose or a muzzle may lie between them, but the face has to be one piece.
        double bridge = 0;
        for (const double share : {0.35, 0.5, 0.65}) {
            const QPointF point = left.middle + (share * apart);
            if (qAlpha(sampleAt(m_picture, point)) < solidAlpha) {
                return 0;
            }
            bridge += std::max(likenessOf(sampleAt(m_picture, point), left.skin),
                               likenessOf(sampleAt(m_picture, point + QPointF(0, large)), left.skin));
        }
        const QPointF middle = left.middle + (apart / 2);
        const double place =
            (1 - (0.2 * levelOf(middle)) - (0.6 * easedShare(0.58, 0.85, levelOf(middle)))) *
            insideShareOf(left) * insideShareOf(right) * (m_symmetry > 0.88 && !isMidway(middle) ? 0.4 : 1) *
            (isFleshTone(left.skin) && bridge > 2 && levelOf(middle) < 0.5 && apart.x() > 0.1 * side ? 1.45
                                                                                                     : 1);
        return std::sqrt(left.score * right.score) * twinnessOf(left, right) * (0.55 + (0.15 * bridge)) *
               place * (1 - (1.2 * std::abs(apart.y()) / apart.x()));
    }

    /// A large lens in the middle, or the one eye of a side view.
    double worthAlone(const EyeSpot& spot) const {
        if (isCentred(spot.middle)) {
            return levelOf(spot.middle) < 0.62 && spot.radius() > 0.06 * side
                       ? 0.48 * spot.score * insideShareOf(spot)
                       : 0;
        }
        const double aside = std::abs(spot.middle.x() - m_bounds.center().x()) / m_bounds.width();
        if (m_symmetry > 0.86 || spot.glows || levelOf(spot.middle) > 0.56) {
            return 0;
        }
        return (aside > 0.03 ? 0.38 : 0.3) * spot.score;
    }

    /// In a three-quarter view, the far eye is narrow, and so near the outline that it has no cheek round it.
    std::optional<QRectF> farEyeOf(const QRectF& eye, QRgb skin) const {
        constexpr double leastUnlike = 0.72;
        const auto roomToward = [&](int way) {
            QPoint point = eye.center().toPoint();
            while (m_shape.at(point)) {
                point.rx() += way;
            }
            return std::abs(point.x() - eye.center().x());
        };
        const int way = eye.center().x() < m_bounds.center().x() ? -1 : 1;
        const double room = std::min(roomToward(way), 3.1 * eye.width());
        const auto unlikeShareOf = [&](const QRectF& box) {
            constexpr int samples = 5;
            double sum = 0;
            for (int index = 0; index < samples * samples; ++index) {
                const auto [row, column] = std::div(index, samples);
                const QRgb pixel =
                    sampleAt(m_picture, box.topLeft() + (QPointF(column * box.width(), row * box.height()) /
                                                         (samples - 1)));
                if (qAlpha(pixel) >= solidAlpha) {
                    sum += 1 - likenessOf(pixel, skin);
                }
            }
            return sum / (samples * samples);
        };
        std::optional<QRectF> best;
        double most = 0.3;
        for (int across = qCeil(1.3 * eye.width()); across < room - 2; ++across) {
            for (int down = qRound(-0.4 * eye.height()); down <= 0.2 * eye.height(); ++down) {
                const QRectF box = scaledAboutMiddle(eye, 0.6, 0.9).translated(way * across, down);
                const QRectF core = scaledAboutMiddle(box, 0.7, 0.7);
                const double contrast =
                    unlikeShareOf(core) - unlikeShareOf(core.translated(-way * 1.1 * box.width(), 0));
                if (unlikeShareOf(core) > leastUnlike && contrast > most) {
                    most = contrast;
                    best = box;
                }
            }
        }
        return best;
    }

    struct Candidate {
        double worth = 0;
        QList<EyeSpot> eyes;

        /// As a whole eye does its iris, and as a pair does one of its eyes.
        bool holds(const Candidate& inner) const {
            const double growth = eyes.first().radius() / inner.eyes.first().radius();
            const bool isMore =
                eyes.size() > inner.eyes.size() || (eyes.size() == inner.eyes.size() && growth > 1.2);
            return isMore && growth > 0.8 && growth < 1.5 &&
                   std::ranges::all_of(
                       inner.eyes,
                       [&](const EyeSpot& spot) {
                           return eyes.first().box().contains(spot.middle) ||
                                  eyes.last().box().contains(spot.middle);
                       });
        }
    };

    QList<EyeSpot> likeliestEyes(const EyeSearch& search) const {
        // Where a face is known to be, less is needed to be sure of it.
        const bool isKnown = search.radius > 0 || search.area.height() < 0.25 * side;
        const double leastWorth = isKnown ? 0.2 : 0.3;
        constexpr double leastShareOfInner = 0.8;
        const QList<EyeSpot> spots = eyeSpotsIn(m_picture, search, side);
        QList<Candidate> all;
        const auto consider = [&](double worth, const QList<EyeSpot>& eyes) {
            if (worth > leastShareOfInner * leastWorth) {
                all.append({worth, eyes});
            }
        };
        for (const EyeSpot& left : spots) {
            consider(worthAlone(left), {left});
            for (const EyeSpot& right : spots) {
                consider(worthAsPair(left, right), {left, right});
            }
        }
        std::ranges::stable_sort(all, std::greater(), &Candidate::worth);
        if (all.isEmpty() || all.first().worth < leastWorth) {
            return {};
        }
        // One small spot under a pair is a nose, and unless the pair is as plain, it may be a pair of
        // glasses.
        const EyeSpot best = all.first().eyes.first();
        const auto isAboveBest = [&](const Candidate& each) {
            return each.eyes.size() == 2 && each.worth > leastWorth &&
                   each.eyes.first().middle.y() < best.middle.y() &&
                   each.eyes.first().middle.x() < best.box().left() &&
                   each.eyes.last().middle.x() > best.box().right();
        };
        if (const auto pair = std::ranges::find_if(all, isAboveBest);
            all.first().eyes.size() == 1 && pair != all.end()) {
            return pair->worth > 0.9 * all.first().worth ? pair->eyes : QList<EyeSpot>();
        }
        const auto whole = std::ranges::find_if(all, [&](const Candidate& each) {
            return each.worth > leastShareOfInner * all.first().worth && each.holds(all.first());
        });
        return (whole != all.end() ? *whole : all.first()).eyes;
    }

    /// What lies wholly within `room` and is not skin, the largest first.
    QList<QRectF> patchesIn(const QRectF& room, QRgb skin) const {
        const QRect area = room.toAlignedRect();
        QList<QRectF> patches;
        for (const Parts::Part& piece :
             piecesOf({area.size(), [&](QPoint point) {
                           return likenessOf(sampleAt(m_picture, point + area.topLeft()), skin) < 0.45;
                       }})) {
            if (QRect({}, area.size()).adjusted(1, 1, -1, -1).contains(piece.pixels.bounds)) {
                patches.append(piece.pixels.bounds.translated(area.topLeft()));
            }
        }
        return patches;
    }

    /// It has to stand alone in the skin. One that is joined to a nose, a muzzle or a beak is left as it is.
    std::optional<QRectF> mouthBelow(const QRectF& eyes, qsizetype count) const {
        const double width = eyes.width();
        const double top = count == 1 ? eyes.bottom() + 1 : eyes.top();
        const QRectF room(eyes.center().x() - (0.48 * width), top, 0.96 * width,
                          eyes.bottom() + (0.55 * width) - top);
        const QRgb skin = sampleAt(m_picture, {eyes.center().x(), count == 1 ? top + 1 : eyes.center().y()});
        QList<QRectF> patches = patchesIn(room, skin);
        patches.removeIf([&](const QRectF& patch) {
            return std::abs(patch.center().x() - eyes.center().x()) > 0.1 * width ||
                   patch.width() < 0.09 * width ||
                   patch.center().y() < eyes.center().y() + (0.25 * eyes.height());
        });
        if (patches.size() != 1 || patches.first().width() < 1.1 * patches.first().height()) {
            return std::nullopt;
        }
        return patches.first();
    }

    double m_scale;
    QImage m_picture;
    PixelMask m_shape;
    PixelMap<float> m_depth;
    QRectF m_bounds;
    double m_symmetry;
};

} // namespace

FoundFace findFace(const QImage& figure) {
    return findFace(figure, {figure.rect()});
}

FoundFace findFace(const QImage& figure, const EyeSearch& search) {
    return FaceFinder(figure).face(search);
}

FoundFace faceAt(QPointF point, const QImage& figure) {
    const double side = std::sqrt(Frame(figure).metrics().solid.count);
    const QPointF reach = side * QPointF(0.32, 0.09);
    FoundFace face = findFace(figure, {QRectF(point - reach, point + reach)});
    QRectF found;
    for (const Bone& mark : std::as_const(face.marks)) {
        found |= mark.box();
    }
    if (std::abs(found.center().x() - point.x()) < 0.25 * found.width()) {
        return face;
    }
    // A head is no wider than the figure is there.
    const PixelMap<float> depth = depthIn(solidMaskOf(figure));
    const double half = std::clamp(0.6 * depth.at(point.toPoint()), 0.04 * side, 0.2 * side);
    return {.marks = {{.role = BoneRole::Mouth, .joint = point, .tip = point + (half * QPointF(1, 0.5))}}};
}

Bone markAt(QPointF point, BoneRole role, const Puppet& puppet) {
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const QRectF twin = eyes.size() == 1 ? puppet.bones[eyes.first()].box() : QRectF();
    return FaceFinder(puppet.drawing.pixels()).at(point, role, std::sqrt(twin.width() * twin.height()) / 2);
}

} // namespace skinsmith
