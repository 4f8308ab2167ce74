#include "core/repair/placing.h"

#include "core/bake/bake.h"
#include "core/base/text.h"
#include "core/model/look.h"

namespace skinsmith {
namespace {

/// With the art that lies outside the cell too.
LooseFrame wholePoseOf(const BakedProject& baked, int index) {
    const Project& project = baked.project;
    const ProjectFrame frame = baked.frameAt(index);
    const QRect cell({}, project.sizeOf(frame));
    const QRect area = cell | (frame.placement.mapRect(contentOf(project, frame, exportedLayer)) &
                               cell.adjusted(-cell.width(), -cell.height(), cell.width(), cell.height()));
    if (area == cell) {
        return {baked.skin.frames[index], {}};
    }
    return {Frame(renderFrame(project, frame, Placement::movedBy(-area.topLeft()), area.size())),
            area.topLeft()};
}

} // namespace

SkinPoses::SkinPoses(const BakedProject& baked) : contract(baked.contract) {
    const Skin& skin = baked.skin;
    for (int index = 0; index < skin.clipCount(); ++index) {
        const Clip& clip = skin.clips[index];
        // A project keeps look poses that its contract refuses, and they have to match if it is changed back.
        const bool isKept = skin.bakeInfo && isForLooking(skin, index);
        // A declared animation only lists the rows' cells again.
        if ((clip.role != Clip::Role::Animation && !isKept) || clip.isDeclared) {
            continue;
        }
        const ClipSpec* spec = contract.atlas.clipNamed(clip.id);
        PoseSet set{clip.name(), {}, spec != nullptr ? std::optional(*spec) : std::nullopt};
        if (!set.spec && !clip.stepNames.isEmpty()) {
            set.spec = ClipSpec{.id = clip.id, .grounding = Grounding::EveryFrame};
        }
        QList<int> own;
        std::ranges::transform(clip.steps, std::back_inserter(own), &Step::frame);
        for (const SpareCell& cell : clip.spareCells) {
            if (!cell.purpose.isEmpty() && skin.frames[cell.frame].metrics().solid.count > 0) {
                own.append(cell.frame);
            }
        }
        for (const int frame : std::as_const(own)) {
            set.poses.append(wholePoseOf(baked, frame));
        }
        sets.append(set);
        clips.append(index);
        frames.append(own);
    }
}

std::optional<FramePlacements> SkinPoses::asAdjusted() const {
    FramePlacements placements;
    for (qsizetype set = 0; set < sets.size(); ++set) {
        for (qsizetype index = 0; index < frames[set].size(); ++index) {
            const LooseFrame& pose = sets[set].poses[index];
            const Placement placement = pose.adjustment.snapped();
            if (placement == Placement()) {
                continue;
            }
            const QRect art = artBoundsOf(pose.frame).translated(pose.corner);
            if (!art.isEmpty() && !QRect({}, contract.atlas.cell).contains(placement.mapRect(art))) {
                return std::nullopt;
            }
            placements.insert(frames[set][index], {placement});
        }
    }
    return placements;
}

FramePlacements SkinPoses::fitted(double largestScale, std::optional<int> ground, QStringList& done) const {
    const Fitting fitting = fitPoseSets(sets, contract, largestScale, ground);
    FramePlacements placements;
    for (qsizetype set = 0; set < sets.size(); ++set) {
        for (qsizetype index = 0; index < frames[set].size(); ++index) {
            const PosePlacement& fit = fitting.placements[set][index];
            placements.insert(
                frames[set][index],
                {Placement::movedBy(-sets[set].poses[index].corner).then(fit.placement), fit.tuckedInto});
        }
    }
    done << (fitting.scale == 1
                 ? Tr::tr("Moved each clip onto the anchor and the baseline, at its own size.")
                 : formatText(
                       Tr::tr(
                           "Scaled the skin to %1%, and moved each clip onto the anchor and the baseline."),
                       qRound(1000 * fitting.scale) / 10.0))
         << fitting.done;
    return placements;
}

FramePlacements combined(FramePlacements first, const FramePlacements& second) {
    for (const auto& [frame, next] : second.asKeyValueRange()) {
        PosePlacement& both = first[frame];
        both = {both.placement.then(next.placement), next.tuckedInto ? next.tuckedInto : both.tuckedInto};
    }
    return first;
}

BakedProject withPlacements(const BakedProject& baked, const FramePlacements& placements) {
    Project project = baked.project;
    for (const auto& [index, change] : placements.asKeyValueRange()) {
        // Linked frames may be listed twice, and move once.
        ProjectFrame frame = baked.frameAt(index);
        frame.placement = frame.placement.then(change.placement).snapped();
        if (change.tuckedInto) {
            frame.tuckedInto = change.tuckedInto;
        }
        project.frames.insert(baked.frameIds[index], frame);
    }
    return withProject(baked, project);
}

} // namespace skinsmith
