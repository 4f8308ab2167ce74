#include "core/edit/frame_edits.h"

#include "core/base/text.h"

#include <QSet>

namespace skinsmith {

namespace {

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

} // namespace skinsmith
