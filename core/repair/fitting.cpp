#include "core/repair/fitting.h"

#include "core/base/background.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/rules/named_rules.h"

#include <QtMath>

namespace skinsmith {

namespace {

/// Where art may be in a cell.
struct Room {
    explicit Room(const Contract& contract)
        : cell(contract.atlas.cell),
          anchor(contract.geometry.anchor),
          tolerance(std::max(0.0, contract.thresholds.anchorTolerance - 1)),
          leastLift(std::max(shortestArc, qRound(contract.valueOf(threshold::mostUnliftedPixels)) + 2)) {
        const Geometry& geometry = contract.geometry;
        bounds = roomForArt(contract);
        slack =
            contract.enforces(rule::geometryBaseline) ? std::max(0, anchor.y() - geometry.footLine.low) : 0;
        anchor.ry() = contract.enforces(rule::geometryBaseline) ? anchor.y() : bounds.bottom() + 1;
        tallest = contract.enforces(rule::geometryHeight) ? geometry.height.high : bounds.height();
        if (!contract.enforces(rule::geometryAnchor)) {
            tolerance = cell.width();
        }
    }

    QSize cell;
    QRect bounds;
    QPoint anchor;
    double tolerance;
    int leastLift;
    /// How far above the anchor a foot may be.
    int slack = 0;
    int tallest = 0;
};

/// A pose's measures, in its clip's space.
struct Extent {
    QRect art;
    QPointF contact;
    int bodyHeight = 0;
};

std::optional<Extent> extentOf(const LooseFrame& pose) {
    const QRect art = artBoundsOf(pose.frame);
    if (art.isEmpty()) {
        return std::nullopt;
    }
    const QPointF contact =
        pose.frame.metrics().contactPoint().value_or(QPointF(QRectF(art).center().x(), art.bottom() + 1));
    return Extent{pose.adjustment.mapRect(art.translated(pose.corner)),
                  pose.adjustment.map(contact + pose.corner),
                  qRound(pose.adjustment.scale * pose.frame.metrics().solid.bounds.height())};
}

/// A clip's measures, by which it is scaled and then placed.
struct Spread {
    Spread(const PoseSet& poseSet, const Room& given)
        : room(given),
          stands(poseSet.spec && poseSet.spec->grounding == Grounding::EveryFrame),
          lands(poseSet.spec && poseSet.spec->lands) {
        for (const LooseFrame& pose : poseSet.poses) {
            extents.append(extentOf(pose));
            if (extents.last()) {
                drawn.append(*extents.last());
                art |= drawn.last().art;
                ground = std::max(ground, drawn.last().contact.y());
            }
        }
    }

    const Extent& apex() const {
        return *std::ranges::min_element(drawn, {}, [](const Extent& pose) { return pose.contact.y(); });
    }
    double middle() const {
        if (stands || lands) {
            return lands ? drawn.last().contact.x()
                         : medianOf(drawn, [](const Extent& pose) { return pose.contact.x(); });
        }
        return QRectF(art).center().x();
    }

    /// How much larger it could be.
    double headroom(bool isResting) const {
        double scale = 1.0 * room.bounds.width() / art.width();
        for (const Extent& pose : drawn) {
            const bool keepsLift = lands && &pose == &apex() && ground - pose.contact.y() > 1;
            scale = std::min(scale,
                             (room.anchor.y() - room.bounds.top() -
                              (keepsLift ? std::min<double>(room.leastLift, ground - pose.contact.y()) : 0) -
                              (pose.art.bottom() + 1 > pose.contact.y() + 1 ? room.slack : 0)) /
                                 (pose.contact.y() - pose.art.top()));
            if (isResting) {
                scale = std::min(scale, 1.0 * room.tallest / std::max(1, pose.bodyHeight));
            }
        }
        if (lands && ground - apex().contact.y() > 1) {
            // The head has to rise too, from the lowest that it is on the ground.
            const int lowestTop =
                std::ranges::max(drawn, {}, [](const Extent& pose) { return pose.art.top(); }).art.top();
            const int rise = std::min(room.leastLift, lowestTop - apex().art.top());
            scale = std::min(scale, (room.anchor.y() - room.bounds.top() - rise) / (ground - lowestTop));
        }
        if (stands) {
            scale = std::min({scale,
                              (room.anchor.x() + room.tolerance - room.bounds.left()) /
                                  std::max(1.0, middle() - art.left()),
                              (room.bounds.right() + 1 - room.anchor.x() + room.tolerance) /
                                  std::max(1.0, art.right() + 1 - middle())});
        }
        return scale;
    }

    /// How far anything, such as a shadow or a soft edge, hangs below the ground.
    int overhang() const {
        int deepest = 0;
        for (const Extent& pose : drawn) {
            deepest = std::max(deepest, pose.art.bottom() + 1 - qRound(stands ? pose.contact.y() : ground));
        }
        return deepest;
    }

    /// The share of its lift that there is room for.
    double arcShare() const {
        const double lift = ground - apex().contact.y();
        if (stands || lift <= 0) {
            return 1;
        }
        return std::clamp(
            (room.anchor.y() - room.bounds.top() - (apex().contact.y() - apex().art.top())) / lift, 0.0, 1.0);
    }

    /// The most that a pose can rise without its head meeting the top of the room, where a squeezed arc's
    /// apex is. Poses that all met it would give the jump a flat top.
    int liftBelowApex(const Extent& pose) const {
        const int headroom =
            room.anchor.y() - room.bounds.top() - (qRound(pose.contact.y()) - pose.art.top());
        return arcShare() < 1 ? headroom - (shortestArc / 2) : headroom;
    }

    QPoint moveOf(const Extent& pose) const {
        const int across =
            std::max(room.bounds.left() - art.left(),
                     std::min(qRound(room.anchor.x() - middle()), room.bounds.right() - art.right()));
        const int foot = qRound(pose.contact.y());
        int lift = qRound((ground - foot) * arcShare());
        if (lands && pose.contact.y() > apex().contact.y()) {
            lift = std::clamp(liftBelowApex(pose), 0, lift);
        }
        if (stands && lift > room.slack) {
            lift = 0;
        }
        // What hangs below the feet, such as a soft edge, lifts them as far as the baseline allows.
        lift = std::max(
            lift, std::min(room.slack, pose.art.bottom() - foot + room.anchor.y() - room.bounds.bottom()));
        return {across, std::max(room.anchor.y() - lift - foot, room.bounds.top() - pose.art.top())};
    }

    const Room& room;
    bool stands;
    bool lands;
    QList<std::optional<Extent>> extents;
    QList<Extent> drawn;
    QRect art;
    double ground = std::numeric_limits<double>::lowest();
};

/// Its ground stays on a pixel's edge, so that soles stay sharp.
PoseSet scaled(PoseSet poseSet, double scale, Texture texture, const Room& room) {
    const Spread spread(poseSet, room);
    const double factor = scale * poseSet.size;
    for (qsizetype index = 0; index < poseSet.poses.size(); ++index) {
        LooseFrame& pose = poseSet.poses[index];
        if (const std::optional<Extent>& extent = spread.extents[index]) {
            const double foot = extent->contact.y();
            const Placement whole = Placement::movedBy(pose.corner)
                                        .then(pose.adjustment)
                                        .then({factor, {0, qRound(factor * foot) - (factor * foot)}})
                                        .snapped();
            if (whole.isExact()) {
                pose = {pose.frame, whole.offset.toPoint()};
                continue;
            }
            const QRect box = whole.mapRect(pose.frame.metrics().visible.bounds).adjusted(-1, -1, 1, 1);
            const Placement toBox = whole.then(Placement::movedBy(-box.topLeft()));
            pose = {Frame(placed(pose.frame, toBox, box.size(), texture)), box.topLeft(), toBox};
        }
    }
    poseSet.size = 1;
    return poseSet;
}

struct Limit {
    double scale = std::numeric_limits<double>::infinity();
    /// The clip that sets it.
    QString name;
};

Limit limitOf(const QList<PoseSet>& poseSets, const Contract& contract, const Room& room) {
    Limit limit;
    for (const PoseSet& poseSet : poseSets) {
        if (const Spread spread(poseSet, room); !spread.drawn.isEmpty()) {
            const bool isResting = poseSet.spec && poseSet.spec->id == contract.atlas.clips.first().id;
            const double scale = spread.headroom(isResting) / poseSet.size;
            if (scale < limit.scale) {
                limit = Limit{scale, poseSet.name};
            }
        }
    }
    return limit;
}

/// With no baseline to keep, the ground rises until what hangs below it is inside the bounds.
void raiseGround(Room& room, const QList<PoseSet>& poseSets) {
    for (const PoseSet& poseSet : poseSets) {
        room.anchor.setY(
            std::min(room.anchor.y(), room.bounds.bottom() + 1 - Spread(poseSet, room).overhang()));
    }
}

void place(const PoseSet& poseSet, const Room& room, Fitting& fitting) {
    const Spread spread(poseSet, room);
    QList<QImage> cells;
    QList<PosePlacement> placements;
    int grounded = 0;
    int overhang = 0;
    for (qsizetype index = 0; index < poseSet.poses.size(); ++index) {
        const std::optional<Extent>& extent = spread.extents[index];
        const QPoint move = extent ? spread.moveOf(*extent) : QPoint();
        const LooseFrame& pose = poseSet.poses[index];
        const QImage moved =
            extent ? pose.frame.pixels().copy({-pose.corner - move, room.cell}) : blankImage(room.cell);
        cells.append(tuckedInto(moved, room.bounds));
        placements.append({pose.fromSource.then(Placement::movedBy(pose.corner + move)),
                           cells.last() == moved ? std::nullopt : std::optional(room.bounds)});
        if (extent) {
            grounded +=
                spread.stands && spread.ground - extent->contact.y() > std::max(room.slack, 2) ? 1 : 0;
            overhang = std::max(overhang, extent->art.bottom() + move.y() - room.bounds.bottom());
        }
    }
    fitting.cells.append(cells);
    fitting.placements.append(placements);
    if (grounded > 0) {
        fitting.done.append(formatText(
            Tr::tr("%1: stood %n floating frame(s) on the baseline.", nullptr, grounded), poseSet.name));
    }
    if (const double lift = spread.drawn.isEmpty() ? 0 : spread.ground - spread.apex().contact.y();
        lift > 0 && qRound(lift * spread.arcShare()) < lift) {
        fitting.done.append(formatText(Tr::tr("%1: compressed its arc from %2 px to %3 px, to fit."),
                                       poseSet.name, lift, qRound(lift * spread.arcShare())));
    }
    // One row is only the soft edge that resampling gives.
    if (overhang > 1) {
        fitting.done.append(
            formatText(Tr::tr("%1: something faint below the feet, such as a shadow, was flattened "
                              "by %2 px to fit. It was not erased."),
                       poseSet.name, overhang));
    }
}

} // namespace

double largestScaleOf(const QList<PoseSet>& poseSets, const Contract& contract) {
    return limitOf(poseSets, contract, Room(contract)).scale;
}

QRect roomForArt(const Contract& contract) {
    const QRect cell({}, contract.atlas.cell);
    // One pixel short of the far sides, which passes on either reading of the bounds.
    const QRect bounds = contract.enforces(rule::geometrySafeBounds)
                             ? contract.geometry.safeBounds.adjusted(0, 0, -1, -1)
                             : cell;
    return contract.enforces(rule::geometryCellEdge) ? bounds & cell.adjusted(2, 2, -2, -2) : bounds;
}

Fitting fitPoseSets(const QList<PoseSet>& poseSets, const Contract& contract, double largestScale,
                    std::optional<int> ground) {
    constexpr int mostTries = 8;
    Room room(contract);
    if (Room higher = room;
        ground && *ground < room.anchor.y() && !contract.enforces(rule::geometryBaseline)) {
        higher.anchor.setY(*ground);
        higher.slack = 0;
        if (limitOf(poseSets, contract, higher).scale >=
            std::min(largestScale, limitOf(poseSets, contract, room).scale)) {
            room = higher;
        }
    }
    QList<Frame> frames;
    for (const PoseSet& poseSet : poseSets) {
        std::ranges::transform(poseSet.poses, std::back_inserter(frames), &LooseFrame::frame);
    }
    const Texture texture = textureOf(frames);

    const Limit limit = limitOf(poseSets, contract, room);
    Fitting fitting{.scale = std::min(largestScale, limit.scale)};
    if (limit.scale < largestScale) {
        fitting.done.append(
            formatText(Tr::tr("%1 limits the skin’s size: it would not fit if it were larger."), limit.name));
    }
    if (std::isinf(fitting.scale)) {
        fitting.scale = 1;
    }
    QList<PoseSet> sized;
    // Rounding to pixels can take a little more room than was reckoned.
    for (int tries = 0; tries < mostTries; ++tries) {
        if (texture == Texture::PixelArt && fitting.scale > 1) {
            fitting.scale = std::floor(fitting.scale);
        }
        sized = mapAll(poseSets,
                       [&](const PoseSet& poseSet) { return scaled(poseSet, fitting.scale, texture, room); });
        if (!contract.enforces(rule::geometryBaseline)) {
            raiseGround(room, sized);
        }
        const double headroom = limitOf(sized, contract, room).scale;
        if (headroom >= 1 || tries + 1 == mostTries) {
            break;
        }
        fitting.scale *= std::min(headroom, 0.996);
    }
    for (const PoseSet& poseSet : std::as_const(sized)) {
        place(poseSet, room, fitting);
    }
    return fitting;
}

} // namespace skinsmith
