#include "core/repair/pose_adjusting.h"

#include "core/base/median.h"
#include "core/image/body_size.h"
#include "core/image/footing.h"
#include "core/image/parts.h"

namespace skinsmith {
namespace {

bool hasFeet(const LooseFrame& pose) {
    return pose.frame.metrics().contactPoint().has_value();
}
QPointF feetOf(const LooseFrame& pose) {
    return pose.adjustment.map(pose.frame.metrics().contactPoint().value_or(QPointF()) + pose.corner);
}
QPointF centreOf(const LooseFrame& pose) {
    return pose.adjustment.map(pose.frame.measured<Parts>().bodyCentre + pose.corner);
}
double centreHeightOf(const LooseFrame& pose) {
    return feetOf(pose).y() - centreOf(pose).y();
}
void movePose(LooseFrame& pose, QPointF distance) {
    pose.adjustment = pose.adjustment.then(Placement::movedBy(distance));
}

QList<LooseFrame*> drawnPosesOf(PoseSet& set) {
    QList<LooseFrame*> drawn;
    for (LooseFrame& pose : set.poses) {
        if (hasFeet(pose)) {
            drawn.append(&pose);
        }
    }
    return drawn;
}

double groundOf(const QList<LooseFrame*>& poses) {
    return feetOf(*middleBy(poses, [](const LooseFrame* pose) { return feetOf(*pose).y(); })).y();
}

} // namespace

bool areCentredInCells(const PoseSet& set, QSize cell) {
    return std::ranges::all_of(
        set.poses, [=](const LooseFrame& pose) { return isCentredIn(pose.frame, {-pose.corner, cell}); });
}

void resizePose(PoseSet& set, qsizetype index, double factor) {
    LooseFrame& pose = set.poses[index];
    const bool stands = set.spec && set.spec->grounding == Grounding::EveryFrame;
    // In a leap, the lowest foot may be at either end of the body.
    const QPointF pivot(stands ? feetOf(pose).x() : centreOf(pose).x(), feetOf(pose).y());
    pose.adjustment = pose.adjustment.then(Placement::scaledAbout(pivot, factor));
}

void plantFeet(PoseSet& set) {
    const QList<LooseFrame*> poses = drawnPosesOf(set);
    if (poses.isEmpty()) {
        return;
    }
    const auto placementOf = [](const LooseFrame& pose) {
        return Placement::movedBy(pose.corner).then(pose.adjustment);
    };
    QRect all;
    for (const LooseFrame* pose : poses) {
        all |= placementOf(*pose).mapRect(pose->frame.metrics().visible.bounds);
    }
    QList<Frame> frames;
    for (const LooseFrame* pose : poses) {
        const Frame frame(placed(pose->frame.pixels(),
                                 placementOf(*pose).then(Placement::movedBy(-all.topLeft())), all.size(),
                                 Texture::PixelArt));
        frames.append(frame.metrics().feet.isEmpty() ? pose->frame : frame);
    }
    const Footing footing(frames);
    const double ground = groundOf(poses);
    for (qsizetype index = 0; index < poses.size(); ++index) {
        movePose(*poses[index], QPointF(-footing.slides[index], ground - feetOf(*poses[index]).y()));
    }
}

void steadyRun(PoseSet& set) {
    const QList<LooseFrame*> poses = drawnPosesOf(set);
    if (poses.isEmpty()) {
        return;
    }
    const double ground = groundOf(poses);
    const double middle = medianOf(poses, [](const LooseFrame* pose) { return centreOf(*pose).x(); });
    const double usualHeight = medianOf(poses, [](const LooseFrame* pose) { return centreHeightOf(*pose); });
    for (LooseFrame* pose : poses) {
        // Legs that are off the ground leave the body nearer to the lowest pixel, and it should not dip for
        // that.
        const double lift = std::clamp(usualHeight - centreHeightOf(*pose), 0.0, usualHeight / 5);
        movePose(*pose,
                 QPointF(qRound(middle - centreOf(*pose).x()), ground - qRound(lift) - feetOf(*pose).y()));
    }
}

void addArc(PoseSet& set, double highest) {
    constexpr double crouched = 0.93;
    const QList<LooseFrame*> poses = drawnPosesOf(set);
    if (poses.size() < 2) {
        return;
    }
    const auto heightAt = [&](qsizetype index) { return centreHeightOf(*poses[index]); };
    const double standing = medianOf(poses, [](const LooseFrame* pose) { return centreHeightOf(*pose); });
    qsizetype first = poses.size() > 2 ? 1 : 0;
    qsizetype last = poses.size() - 2;
    while (first < last && std::min(heightAt(first), heightAt(last)) < crouched * standing) {
        heightAt(first) < heightAt(last) ? ++first : --last;
    }
    // It peaks on one pose, and not between two, which would give it a flat top.
    const qsizetype apex = (first + last) / 2;
    const auto tallnessOf = [&](qsizetype index) {
        return poses[index]->adjustment.scale * poses[index]->frame.metrics().solid.bounds.height();
    };
    // Tucked legs would use up the lift, and leave the head where it was.
    const double tuck =
        std::max(0.0, std::min(tallnessOf(0), tallnessOf(poses.size() - 1)) - tallnessOf(apex));
    const auto heightOfArc = [&](qsizetype index) {
        const qsizetype span = index < apex ? apex - first + 1 : last - apex + 1;
        const double time = 0.5 + (0.5 * static_cast<double>(index - apex) / static_cast<double>(span));
        return index < first || index > last ? 0 : std::pow(4 * time * (1 - time), 2);
    };
    const double ground = groundOf(poses);
    for (qsizetype index = 0; index < poses.size(); ++index) {
        movePose(*poses[index],
                 {0, ground - qRound((highest + tuck) * heightOfArc(index)) - feetOf(*poses[index]).y()});
    }
}

} // namespace skinsmith
