#include "core/edit/frame_edits.h"

#include "core/base/text.h"
#include "core/edit/floating.h"
#include "core/rules/badge_search.h"

namespace skinsmith {

namespace {

void addShifted(Shifted& shifted, int target, const QImage& source, QPoint offset) {
    const Floating::Placed placed =
        Floating::lifted(source, std::nullopt)
            .placed(QTransform::fromTranslate(offset.x(), offset.y()), Floating::Sampling::Nearest, {});
    shifted.frames.insert(target, placed.pixels);
    shifted.lost += placed.lost;
}

/// Only where both are solid, so that the outline stays the mirrored one.
void turnBack(QImage& mirrored, const QImage& original, const QRect& badge) {
    const int left = mirrored.width() - 1 - badge.right();
    for (int y = badge.top(); y <= badge.bottom(); ++y) {
        for (int x = 0; x < badge.width(); ++x) {
            QRgb& pixel = writableRowOf(mirrored, y)[left + x];
            const QRgb unflipped = rowOf(original, y)[badge.x() + x];
            pixel = std::min(qAlpha(pixel), qAlpha(unflipped)) >= solidAlpha ? unflipped : pixel;
        }
    }
}

} // namespace

Shifted deriveFrames(const Skin& skin, const QList<int>& targets, int source, QPoint offset) {
    Shifted shifted;
    for (const int target : targets) {
        addShifted(shifted, target, skin.frames[source].pixels(), offset);
    }
    return shifted;
}

Shifted standFrames(const Inspection& inspection, const QList<FrameRef>& frames, Qt::Orientation direction) {
    Shifted shifted;
    for (const FrameRef ref : frames) {
        const Frame& frame = inspection.skin.frameAt(ref);
        const std::optional<QPointF> anchor = inspection.anchorOf(ref);
        const std::optional<QPointF> contact = frame.metrics().contactPoint();
        if (anchor && contact) {
            const QPointF away = *anchor - *contact;
            const QPoint offset = direction == Qt::Vertical ? QPoint(0, qRound(away.y()))
                                                            : QPoint(static_cast<int>(away.x()), 0);
            if (!offset.isNull()) {
                addShifted(shifted, inspection.skin.poolIndexOf(ref), frame.pixels(), offset);
            }
        }
    }
    return shifted;
}

std::optional<std::pair<int, int>> runClipsOf(const Skin& skin) {
    const std::optional<int> right = skin.findClip("walk-right");
    const std::optional<int> left = skin.findClip("walk-left");
    return right && left ? std::optional(std::pair(*right, *left)) : std::nullopt;
}

Result<MirroredRun> mirrorRun(const Skin& skin) {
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
    MirroredRun run;
    for (int step = 0; step < right.stepCount(); ++step) {
        const Frame& frame = skin.frames[right.steps[step].frame];
        QImage mirrored = frame.pixels().mirrored(true, false);
        if (const std::optional<BadgeMatch> found = badge.isNull() ? std::nullopt : findBadge(frame, badge)) {
            turnBack(mirrored, frame.pixels(), found->area);
        } else if (!badge.isNull()) {
            run.withoutBadge.append(step);
        }
        run.frames.insert(left.steps[step].frame, mirrored);
    }
    return run;
}

} // namespace skinsmith
