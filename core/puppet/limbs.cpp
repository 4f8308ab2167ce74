#include "core/puppet/limbs.h"

#include "core/base/median.h"
#include "core/image/graph_cut.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"
#include "core/puppet/eye_spots.h"

#include <QLineF>

namespace skinsmith {

namespace {

QPointF middleOfCells(const QList<QPoint>& cells) {
    return (std::accumulate(cells.begin(), cells.end(), QPointF()) / static_cast<double>(cells.size())) +
           QPointF(0.5, 0.5);
}

/// Only a slender limb shows where its elbow or its knee would be. A stub of a leg has to give, to reach the
/// ground.
Flex usualFlexOf(const Bone& bone, double thickness) {
    constexpr double slender = 2.6;
    if (bone.role != BoneRole::Arm && bone.role != BoneRole::Leg) {
        return Flex::Rigid;
    }
    return bone.length() >= (bone.role == BoneRole::Leg ? 1.2 : 1) * slender * thickness ? Flex::Jointed
                                                                                         : Flex::Rigid;
}

/// The cells in rings round `start`, by how far they are through the limb.
QList<QList<QPoint>> ringsFrom(QPoint start, const PixelMask& cells) {
    PixelMap<int> steps(cells.size(), -1);
    QList<QList<QPoint>> rings{{start}};
    steps[start] = 0;
    spreadFrom({start}, cells.size(), cells.size().width() * cells.size().height(),
               [&](QPoint from, QPoint to) {
                   if (!cells[to] || steps[to] >= 0) {
                       return false;
                   }
                   steps[to] = steps[from] + 1;
                   rings.resize(std::max<qsizetype>(rings.size(), steps[to] + 1));
                   rings[steps[to]].append(to);
                   return true;
               });
    return rings;
}

/// Each cell goes with most of those round it, so that a cut is not ragged.
PartRegion smoothed(const PartRegion& region) {
    constexpr int reach = 2;
    return {region.pitch, {region.cells.size(), [&](QPoint cell) {
                               int votes = 0;
                               for (int y = -reach; y <= reach; ++y) {
                                   for (int x = -reach; x <= reach; ++x) {
                                       votes +=
                                           region.cells.at(cell + QPoint(x, y), region.cells[cell]) ? 1 : -1;
                                   }
                               }
                               return votes > 0;
                           }}};
}

QPoint nearestCellIn(const PixelMask& cells, QPointF point) {
    std::pair best(std::numeric_limits<double>::infinity(), QPoint());
    cells.forEach([&](QPoint cell) {
        if (const double distance = distanceBetween(cell, point); cells[cell] && distance < best.first) {
            best = {distance, cell};
        }
    });
    return best.second;
}

/// What only the limb held on to the body would be left in the air. What touches `beside` is not held by
/// the limb, but lies behind it.
PixelMask withCrumbs(PixelMask limb, const FigureMap& figure, const PixelMask& beside) {
    const PixelMask near = grownBy(limb, 1);
    const PixelMask staying = grownBy(beside, 1);
    const QList<Parts::Part> rest =
        piecesOf({limb.size(), [&](QPoint cell) { return figure.shape[cell] && !limb[cell]; }});
    for (const Parts::Part& crumb : rest.mid(1)) {
        const QList<QPoint> cells = crumb.points();
        if (4 * crumb.pixels.count < figure.area &&
            std::ranges::any_of(
                cells, [&](QPoint cell) { return near[cell]; }) &&
            std::ranges::none_of(cells, [&](QPoint cell) { return staying[cell]; })) {
            for (const QPoint cell : cells) {
                limb[cell] = true;
            }
        }
    }
    return limb;
}

/// The colours down the middle of a limb, and those just clear of it. Places are along its chain, and from
/// it.
class LimbColours {
public:
    LimbColours(const PixelMap<QPointF>& places, double length, double radius, const FigureMap& figure)
        : m_radius(radius) {
        places.forEach([&](QPoint cell) {
            const double aside = places[cell].y();
            const bool isRound =
                aside > (places[cell].x() > length ? 0.9 : 1.5) * radius + 1 && aside < (2 * radius) + 3;
            if (figure.shape[cell] && figure.lines[cell] < 0.6F &&
                ((aside < 0.5 * radius && places[cell].x() < length) || isRound)) {
                (isRound ? m_round : m_own).append({places[cell].x(), pixelOf(figure.pixels, cell)});
            }
        });
    }

    /// From −1 for a colour that is only round the limb there, to 1 for one that is only its own.
    double voteFor(QPointF place, QRgb colour) const {
        constexpr int plainGap = 30;
        const auto gapTo = [&](const QList<Sample>& samples) {
            int least = plainGap;
            for (const Sample& sample : samples) {
                least = std::abs(sample.along - place.x()) < 2.5 * m_radius
                            ? std::min(least, colourGap(colour, sample.colour))
                            : least;
            }
            return least;
        };
        return 1.0 * (gapTo(m_round) - gapTo(m_own)) / plainGap;
    }

private:
    struct Sample {
        double along = 0;
        QRgb colour = 0;
    };

    double m_radius;
    QList<Sample> m_own;
    QList<Sample> m_round;
};

struct LimbSides {
    /// In cells.
    double radius = 0;
    /// From 0 to 1: how much of both sides has a line or the outline along it, less what runs down its
    /// middle.
    double fit = -1;
};

LimbSides bestSidesOf(const Bone& bone, const FigureMap& figure) {
    constexpr int samples = 12;
    const auto edgeAt = [&](QPointF point) {
        const QPoint cell = figure.cellAt(point);
        return figure.depth.at(cell) <= 1.5F && figure.shape.at(cell) ? 1 : figure.lines.at(cell);
    };
    const double widest = std::min(0.1 * figure.height(), 0.4 * bone.length() / figure.pitch);
    LimbSides best{1.5};
    // Within a body, two lines that are closer than this are a crease or a strap, and not a limb.
    const bool liesWithin = figure.depth.at(figure.cellAt(bone.middle)) > 0.035 * figure.height();
    for (int radius = liesWithin ? qRound(std::min(0.024 * figure.height(), widest - 1)) : 2;
         radius <= widest; ++radius) {
        double fit = 0;
        for (int index = 0; index < samples; ++index) {
            const double share = 0.4 + (1.4 * index / samples);
            const QLineF link = share < 1 ? QLineF(bone.joint, bone.middle) : QLineF(bone.middle, bone.tip);
            const QPointF across =
                QPointF(-link.dy(), link.dx()) * figure.pitch / std::max(1.0, link.length());
            const QPointF middle = link.pointAt(share < 1 ? share : share - 1);
            for (const int side : {-1, 1}) {
                const QPointF within = middle + (side * 0.45 * radius * across);
                fit += edgeAt(middle + (side * radius * across)) -
                       (figure.shape.at(figure.cellAt(within)) ? 0.5 * edgeAt(within) : 1);
            }
        }
        if (fit /= 2 * samples; fit > best.fit) {
            best = {radius + 0.5, fit};
        }
    }
    return best;
}

Bone limbIn(const PixelMask& cells, QPointF root, double rootWidth, BoneRole role, const FigureMap& figure) {
    const PixelMap<float> depth = depthIn(cells);
    const QPoint start = nearestCellIn(cells, root);
    const QList<QList<QPoint>> rings = ringsFrom(start, cells);
    const auto placeAt = [&](double share) {
        return figure.toDrawing(middleOfCells(rings[qRound(share * static_cast<double>(rings.size() - 1))]));
    };
    const double radius =
        medianOf(rings.mid(rings.size() / 5, (3 * rings.size() + 4) / 5), [&](const QList<QPoint>& ring) {
            return depth[std::ranges::max(ring, {}, [&](QPoint cell) { return depth[cell]; })];
        });
    Bone bone{.role = role,
              .joint = placeAt(0),
              .tip = placeAt(0.92),
              .width = std::max(1.0, figure.pitch * (role == BoneRole::Arm ? std::max(rootWidth, 1.6 * radius)
                                                                           : 2 * radius)),
              .middle = placeAt(0.45),
              .end = placeAt(0.76),
              .region = smoothed(figure.regionOf(cells))};
    if (role == BoneRole::Leg) {
        // The lowest of its outline is the sole.
        bone.tip = {placeAt(0.82).x(), figure.pitch * (boundsOf(cells).bottom() + 1)};
    }
    bone.flex = usualFlexOf(bone, 2.2 * radius * figure.pitch);
    if (bone.flex == Flex::Rigid) {
        bone.middle = (bone.joint + bone.tip) / 2;
        bone.end = (bone.joint + (3 * bone.tip)) / 4;
    }
    return bone;
}

/// What lies along the outline beside a face is the rim of the head, and lower down it may be long hair.
bool mayBeAnArm(const Offshoot& offshoot, const QRect& face, const FigureMap& figure) {
    if (face.isEmpty()) {
        return true;
    }
    const QRgb crown = sampleAt(figure.pixels, face.center() - QPointF(0, 0.7 * face.width()));
    const QRgb cheek = sampleAt(figure.pixels, QPoint(face.center().x(), face.bottom()));
    const QRgb own = sampleAt(figure.pixels, (offshoot.root + offshoot.tip) / 2);
    if (colourGap(crown, cheek) > 24 && colourGap(own, crown) < colourGap(own, cheek) &&
        offshoot.width() > 0.08 * figure.height() && !offshoot.isFree()) {
        return false;
    }
    return offshoot.isFree() || offshoot.root.y() > face.bottom();
}

} // namespace

Bone armHangingTo(QPointF hand, QPointF neck, const FigureMap& figure) {
    const double height = figure.pitch * figure.height();
    const int outward = hand.x() < neck.x() ? -1 : 1;
    Bone best{.role = BoneRole::Arm, .joint = (neck + hand) / 2, .tip = hand};
    double most = -2;
    // A hand may hang outside its shoulder, or rest on the belly inside it.
    for (int step = 3; step <= 18; ++step) {
        const QPointF joint = neck + (height * QPointF(outward * 0.015 * step, 0.055));
        for (const double bow : {0.0, -0.014, 0.014, 0.03}) {
            const Bone arm{.role = BoneRole::Arm,
                           .joint = joint,
                           .tip = hand,
                           .middle = ((joint + hand) / 2) + (bow * height * QPointF(outward, 0.5))};
            const LimbSides sides = bestSidesOf(arm, figure);
            if (sides.fit > most && figure.depth.at(figure.cellAt(joint)) > 0.7 * sides.radius) {
                most = sides.fit;
                best = arm;
            }
        }
    }
    return limbAlong(best, figure);
}

std::optional<Bone> clearArmTo(QPointF hand, QPointF neck, const FigureMap& figure) {
    constexpr double leastFit = 0.52;
    const Bone arm = armHangingTo(hand, neck, figure);
    const LimbSides sides = bestSidesOf(arm, figure);
    const QLineF axis(arm.joint / figure.pitch, arm.tip / figure.pitch);
    const auto colourAlong = [&](double from, double to, double aside) {
        constexpr int samples = 15;
        const QPointF across = QPointF(-axis.dy(), axis.dx()) * aside / axis.length();
        QList<QRgb> colours;
        for (int index = 0; index < samples; ++index) {
            colours.append(
                sampleAt(figure.pixels, axis.pointAt(std::lerp(from, to, 1.0 * index / samples)) + across));
        }
        return middleBy(colours, [](QRgb pixel) { return qGray(pixel); });
    };
    // A strip of a wide sleeve has the same cloth beside its wrist.
    const bool isStrip = std::ranges::any_of(std::array{-1, 1}, [&](int side) {
        return likenessOf(colourAlong(0.75, 1, side * (sides.radius + 3)), colourAlong(0.4, 0.8, 0)) > 0.6;
    });
    return sides.fit >= leastFit && !isStrip ? std::optional(arm) : std::nullopt;
}

Bone limbOf(const Offshoot& offshoot, BoneRole role, const FigureMap& figure) {
    return limbIn(withCrumbs(offshoot.cellsIn(figure), figure, PixelMask(figure.shape.size())), offshoot.root,
                  offshoot.cutLength, role, figure);
}

Bone limbOfLayer(const PixelMask& cells, QPointF toward, BoneRole role, const FigureMap& figure) {
    // Such a part is drawn with a round end, and turns on the middle of that.
    const PixelMap<float> depth = depthIn(cells);
    const float deepest = std::ranges::max(depth.values());
    const PixelMask spine(cells.size(), [&](QPoint cell) { return depth[cell] >= 0.6F * deepest; });
    return limbIn(cells, nearestCellIn(spine, toward), 0, role, figure);
}

Bone limbAlong(Bone bone, const FigureMap& figure) {
    constexpr float sure = 50;
    if (bone.middle.isNull()) {
        bone.middle = (bone.joint + bone.tip) / 2;
    }
    bone.end = (bone.middle + bone.tip) / 2;
    const double radius = bestSidesOf(bone, figure).radius;
    const PixelMap<QPointF> places(figure.shape.size(), [&](QPoint cell) {
        return placeOnChain(bone, figure.toDrawing(cell + QPointF(0.5, 0.5))) / figure.pitch;
    });
    const double length = placeOnChain(bone, bone.tip).x() / figure.pitch;
    const LimbColours colours(places, length, radius, figure);
    const PixelMap<float> votes(figure.shape.size(), [&](QPoint cell) {
        const QPointF place = places[cell];
        const double behind = bone.role == BoneRole::Arm ? -radius : 0;
        if (!figure.shape[cell] || place.y() > 2 * radius + 5) {
            return 0.0F;
        }
        if (place.x() < behind || place.y() > 1.6 * radius + 3) {
            return -sure;
        }
        const bool isPastTip = place.x() > length;
        if (place.y() < std::max(1.0, (isPastTip ? 0.2 : 0.5) * radius)) {
            return sure;
        }
        // Where no line says otherwise, it is as wide as it seemed.
        const double byColour = colours.voteFor(place, pixelOf(figure.pixels, cell));
        return static_cast<float>(
            ((place.y() < (isPastTip ? 0.5 : 1.1) * radius ? 0.5 : -0.5) + (1.3 * byColour) + 1e-3) / radius);
    });
    const PixelMask cells =
        withCrumbs(minimumCut(votes,
                              [&](QPoint one, QPoint other) {
                                  return 1.05F - std::max(figure.lines[one], figure.lines[other]);
                              }),
                   figure, {figure.shape.size(), [&](QPoint cell) {
                                return bone.role == BoneRole::Arm &&
                                       distanceBetween(cell, (bone.joint + bone.middle) /
                                                                 (2 * figure.pitch)) < 2 * radius + 3;
                            }});
    const PixelMap<float> depth = depthIn(cells);
    bone.width = 2 * figure.pitch *
                 std::max(1.0, medianOf(std::array{bone.joint, (bone.joint + bone.middle) / 2, bone.middle},
                                        [&](QPointF point) { return depth.at(figure.cellAt(point)); }));
    bone.region = smoothed(figure.regionOf(cells));
    bone.flex = usualFlexOf(bone, bone.width);
    return bone;
}

Bone limbEndingAt(QPointF point, BoneRole role, const FigureMap& figure, const Puppet& puppet) {
    const double largestShare = role == BoneRole::Tail ? 0.2 : 0.11;
    const double leastSalience = role == BoneRole::Arm ? 0.4 : 0.55;
    if (!figure.shape.at(figure.cellAt(point))) {
        point = figure.toDrawing(nearestCellIn(figure.shape, point / figure.pitch) + QPointF(0.5, 0.5));
    }
    const QPointF cell = point / figure.pitch;
    const QRect face =
        QRectF(puppet.faceBox().topLeft() / figure.pitch, puppet.faceBox().size() / figure.pitch).toRect();
    for (const Offshoot& offshoot : offshootsOf(figure)) {
        const bool isAtItsEnd = offshoot.outline.containsPoint(cell.toPoint(), Qt::WindingFill) ||
                                distanceBetween(cell, offshoot.tip) < 3;
        const bool hangsRightly =
            (role != BoneRole::Leg || (offshoot.tip.y() > offshoot.root.y() && !offshoot.hasDent)) &&
            (!offshoot.hasDent || offshoot.isFree()) && offshoot.width() < 0.22 * figure.height() &&
            !offshoot.outline.intersects(QPolygon(face)) &&
            (role != BoneRole::Arm || mayBeAnArm(offshoot, face, figure));
        if (isAtItsEnd && hangsRightly && offshoot.salience() >= leastSalience &&
            offshoot.area < largestShare * figure.area &&
            distanceBetween(cell, offshoot.tip) < 0.6 * offshoot.length()) {
            return limbOf(offshoot, role, figure);
        }
    }
    // It lies within the outline, so its joint is where such a limb's usually is.
    const double height = puppet.height();
    const QList<int> heads = puppet.bonesOf(BoneRole::Head);
    const QPointF hips = puppet.bones[1].joint;
    QPointF joint = point + (0.18 * height * (hips - point) / std::max(1.0, distanceBetween(hips, point)));
    if (role == BoneRole::Arm) {
        // With no neck to go by, the shoulder still has to be clear of the face.
        const QPointF above(
            hips.x(), std::max(point.y() - (0.2 * height), puppet.faceBox().bottom() - (0.03 * height)));
        return armHangingTo(point, heads.isEmpty() ? above : puppet.bones[heads.first()].joint, figure);
    }
    if (role == BoneRole::Leg) {
        joint = point - QPointF(0, 0.14 * height);
    }
    return limbAlong({.role = role, .joint = joint, .tip = point}, figure);
}

Bone propAt(QPointF point, const FigureMap& figure, const Puppet& puppet) {
    PixelMask cells = patchAt(point, figure);
    cells[nearestCellIn(figure.shape, point / figure.pitch)] = true;
    QPointF holder = puppet.bones[1].middle;
    for (const int arm : puppet.bonesOf(BoneRole::Arm)) {
        if (distanceBetween(puppet.bones[arm].tip, point) < distanceBetween(holder, point)) {
            holder = puppet.bones[arm].tip;
        }
    }
    return limbIn(cells, holder / figure.pitch, 0, BoneRole::Prop, figure);
}

PixelMask patchAt(QPointF point, const FigureMap& figure) {
    constexpr int alikeGap = 44;
    const QPoint start = figure.cellAt(point);
    if (!figure.shape.at(start)) {
        return PixelMask(figure.shape.size());
    }
    const QRgb colour = pixelOf(figure.pixels, start);
    const PixelMask alike(figure.shape.size(), [&](QPoint cell) {
        return figure.shape[cell] && colourGap(pixelOf(figure.pixels, cell), colour) < alikeGap;
    });
    return grownBy(withHolesFilled(reachedFrom(alike, {start}, Joined::BySides)), 2,
                   [&](QPoint /*from*/, QPoint to) { return figure.shape[to] && figure.lines[to] > 0.5F; });
}

} // namespace skinsmith
