#include "core/repair/pose_adjusting.h"

#include "core/base/median.h"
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
    constexpr double slack = 3;
    return std::ranges::all_of(set.poses, [=](const LooseFrame& pose) {
        const QPointF off =
            QRectF(pose.frame.metrics().solid.bounds).center() + pose.corner - QRectF({}, cell).center();
        return std::max(std::abs(off.x()), std::abs(off.y())) <= slack;
    });
}

void resizePose(LooseFrame& pose, double factor) {
    pose.adjustment = pose.adjustment.then(Placement::scaledAbout(feetOf(pose), factor));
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
    const auto heightOfArc = [&](qsizetype index) {
        const double time = static_cast<double>(index - first + 1) / static_cast<double>(last - first + 2);
        return index < first || index > last ? 0 : time * (1 - time);
    };
    const double ground = groundOf(poses);
    for (qsizetype index = 0; index < poses.size(); ++index) {
        movePose(*poses[index],
                 {0, ground - qRound(highest * heightOfArc(index) / heightOfArc((first + last) / 2)) -
                         feetOf(*poses[index]).y()});
    }
}

} // namespace skinsmith
