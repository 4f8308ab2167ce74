#include "core/edit/frame_edits.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/rules/badge_search.h"

#include <QSet>

namespace skinsmith {

namespace {

/// The layers are linked and flipped. Where there is a badge, a layer over them has it the right way round.
void mirrorFrame(Project& project, int source, int target, const std::optional<QRect>& badge) {
    ProjectFrame frame = project.frames.value(source);

    frame.placement = frame.placement.then(Placement::flippedAbout(project.cell.width() / 2.0));
    frame.tuckedInto.reset();
    frame.importedPose.reset();
    project.frames.insert(target, frame);
    if (badge) {
        const QString name = Tr::tr("Badge, turned back");
        const auto found = std::ranges::find(project.layers, name, &Layer::name);
        const int layer = found != project.layers.end() && found->kind == Layer::Kind::Paint
                              ? found->id
                              : project.addLayer({.name = name});
        const QRect box = project.frames.value(source).placement.inverted().mapRect(*badge);
        const QImage original = flattened(project, frame, box, exportedLayer);
        QImage patch = original.mirrored(true, false);
        for (int y = 0; y < patch.height(); ++y) {
            std::ranges::transform(rowOf(patch, y), rowOf(original, y), writableRowOf(patch, y).begin(),
                                   [](QRgb turned, QRgb under) {
                                       return std::min(qAlpha(turned), qAlpha(under)) >= solidAlpha ? turned
                                                                                                    : 0;
                                   });
        }
        if (const Cel cel = Cel::cropped(patch, box.topLeft()); !cel.rect().isEmpty()) {
            const int id = project.addCel(cel);
            project.frames[target].cels.insert(layer, {id});
        }
    }
    project.removeUnused();
}

void shiftFrame(Shifted& shifted, int id, const Frame& frame, QPoint offset) {
    placeFrames(shifted.project, {id}, Placement::movedBy(offset));
    const QRect kept = frame.pixels().rect().translated(-offset) & frame.pixels().rect();
    shifted.lost += frame.metrics().visible.count -
                    (kept.isEmpty() ? 0 : Frame(frame.pixels().copy(kept)).metrics().visible.count);
}

} // namespace

Result<Project> pasteFrames(const BakedProject& now, const QList<int>& targets, const CopiedFrames& copied) {
    Project project = now.project;
    for (qsizetype index = 0; index < targets.size(); ++index) {
        const int source = copied.frames[index % copied.frames.size()];
        const QSize size = copied.project.sizeOf(copied.project.frames[source]);
        const QSize room = now.skin.frames[targets[index]].size();
        if (size != room) {
            return Error{formatText(Tr::tr("The copied frames are %1, and these are %2."), size, room)};
        }
        copyFrameInto(project, now.frameIds[targets[index]], copied.project, source, copied.origin);
    }
    return project;
}

Shifted deriveFrames(const BakedProject& now, const QList<int>& targets, int source, QPoint offset) {
    Shifted shifted{now.project};
    for (const int target : targets) {
        copyFrameInto(shifted.project, now.frameIds[target], now.project, now.frameIds[source],
                      FrameSource::SameProject);
        shiftFrame(shifted, now.frameIds[target], now.skin.frames[source], offset);
    }
    return shifted;
}

Shifted standFrames(const BakedProject& now, const QList<FrameRef>& frames, Qt::Orientation direction) {
    Shifted shifted{now.project};
    QSet<int> moved;
    for (const FrameRef ref : frames) {
        const Frame& frame = now.skin.frameAt(ref);
        const std::optional<QPointF> anchor = now.anchorOf(ref);
        const std::optional<QPointF> contact = frame.metrics().contactPoint();
        if (!anchor || !contact || moved.contains(now.frameIdAt(ref))) {
            continue;
        }
        const QPointF away = *anchor - *contact;
        const QPoint offset =
            direction == Qt::Vertical ? QPoint(0, qRound(away.y())) : QPoint(static_cast<int>(away.x()), 0);
        shiftFrame(shifted, now.frameIdAt(ref), frame, offset);
        moved.insert(now.frameIdAt(ref));
    }
    return shifted;
}

std::optional<std::pair<int, int>> runClipsOf(const Skin& skin) {
    const std::optional<int> right = skin.findClip("walk-right");
    const std::optional<int> left = skin.findClip("walk-left");
    return right && left ? std::optional(std::pair(*right, *left)) : std::nullopt;
}

Result<MirroredRun> mirrorRun(const BakedProject& now) {
    const Skin& skin = now.skin;
    const auto clips = runClipsOf(skin);
    if (!clips) {
        return Error{Tr::tr("The skin needs a clip that runs right and one that runs left.")};
    }
    const Clip& right = skin.clips[clips->first];
    const Clip& left = skin.clips[clips->second];
    if (right.stepCount() != left.stepCount()) {
        return Error{
            formatText(Tr::tr("“%1” has %2 frames and “%3” has %4. Give them the same number first."),
                       right.name(), right.stepCount(), left.name(), left.stepCount())};
    }
    const QImage badge = markedBadgeOf(skin);
    MirroredRun run{now.project};
    for (int step = 0; step < right.stepCount(); ++step) {
        const Frame& frame = skin.frames[right.steps[step].frame];
        const std::optional<BadgeMatch> found = badge.isNull() ? std::nullopt : findBadge(frame, badge);
        mirrorFrame(run.project, now.frameIds[right.steps[step].frame], now.frameIds[left.steps[step].frame],
                    found ? std::optional(found->area) : std::nullopt);
        if (!found && !badge.isNull()) {
            run.withoutBadge.append(step);
        }
    }
    return run;
}

} // namespace skinsmith
