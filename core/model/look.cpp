#include "core/model/look.h"

#include <QLineF>

namespace skinsmith {

std::optional<int> lookClipOf(const Skin& skin) {
    const auto found = std::ranges::find_if(skin.clips, [](const Clip& clip) {
        return clip.id == QLatin1String(lookClipId) && clip.stepCount() == lookPoseCount &&
               clip.stepNames.size() == lookPoseCount;
    });
    if (found == skin.clips.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - skin.clips.begin());
}

bool isForLooking(const Skin& skin, int clip) {
    const std::optional<int> look = lookClipOf(skin);
    return look && (clip == look || skin.clips[clip].id == QLatin1String(neutralPoseId));
}

FrameRef neutralPoseOf(const Skin& skin) {
    const QList<SpareCell>& spare = skin.clips.first().spareCells;
    const auto cell = std::ranges::find(spare, neutralPoseId, &SpareCell::purpose);
    const FrameRef kept = cell != spare.end() ? FrameRef{0, cell->column}
                                              : FrameRef{skin.findClip(neutralPoseId).value_or(0), 0};
    return skin.frameAt(kept).metrics().solid.count > 0 ? kept : FrameRef();
}

QPointF lookDirectionOf(int step) {
    return QLineF::fromPolar(1, 90 - (360.0 * step / lookPoseCount)).p2();
}

std::optional<FrameRef> poseLookingAt(const Skin& skin, QPointF offset) {
    const std::optional<int> clip = lookClipOf(skin);
    const QLineF line({}, offset);
    if (!clip || line.length() < 0.25 * skin.frameSize.width()) {
        return std::nullopt;
    }
    return FrameRef{*clip, qRound((450 - line.angle()) * lookPoseCount / 360) % lookPoseCount};
}

QRect headAreaOf(const Skin& skin) {
    QRect bodies = skin.frameAt(neutralPoseOf(skin)).metrics().solid.bounds;
    for (const Step& step : skin.clips[lookClipOf(skin).value_or(0)].steps) {
        bodies |= skin.frames[step.frame].metrics().solid.bounds;
    }
    if (bodies.isEmpty()) {
        bodies = QRect({}, skin.frameSize);
    }
    const int side = std::max({1, qRound(0.68 * bodies.height()), qRound(0.68 * bodies.width())});
    return {bodies.center().x() - (side / 2), bodies.top(), side, side};
}

} // namespace skinsmith
