#include "core/model/look.h"

#include "core/image/pixels.h"

#include <QLineF>

#include <numeric>

namespace skinsmith {

namespace {

/// The span that holds all but the ends of these sums.
std::pair<int, int> bulkOf(const QList<qint64>& sums) {
    constexpr qint64 endsShare = 25;
    QList<qint64> running(sums.size());
    std::partial_sum(sums.begin(), sums.end(), running.begin());
    const auto placeOf = [&](qint64 sum) {
        return static_cast<int>(std::ranges::lower_bound(running, sum) - running.begin());
    };
    return {placeOf(1 + (running.last() / endsShare)),
            placeOf(running.last() - (running.last() / endsShare))};
}

/// Where opposite look poses both have art, and differ plainly. Empty if nowhere.
QRect mostChangedAreaOf(const Skin& skin) {
    constexpr int plainGap = 70;
    const std::optional<int> clip = lookClipOf(skin);
    QList<qint64> columns(skin.frameSize.width());
    QList<qint64> rows(skin.frameSize.height());
    for (int step = 0; clip && step < lookPoseCount / 2; step += 2) {
        const QImage& one = skin.frameAt({*clip, step}).pixels();
        const QImage& other = skin.frameAt({*clip, step + (lookPoseCount / 2)}).pixels();
        const QRect area = one.rect() & other.rect() & QRect({}, skin.frameSize);
        for (int y = 0; y < area.height(); ++y) {
            for (int x = 0; x < area.width(); ++x) {
                const QRgb first = rowOf(one, y)[x];
                const QRgb second = rowOf(other, y)[x];
                if (std::min(qAlpha(first), qAlpha(second)) >= solidAlpha &&
                    colourGap(first, second) > plainGap) {
                    ++columns[x];
                    ++rows[y];
                }
            }
        }
    }
    if (std::ranges::all_of(rows, std::logical_not())) {
        return {};
    }
    const auto [left, right] = bulkOf(columns);
    const auto [top, bottom] = bulkOf(rows);
    return {QPoint(left, top), QPoint(right, bottom)};
}

} // namespace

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
    // The face is what changes most from one pose to its opposite. It may be low, or at one end.
    const QRect changed = mostChangedAreaOf(skin);
    const int usual = std::max({1, qRound(0.68 * bodies.height()), qRound(0.68 * bodies.width())});
    if (changed.isEmpty()) {
        return {bodies.center().x() - (usual / 2), bodies.top(), usual, usual};
    }
    // It is shown in a circle.
    const int side = std::max(usual * 3 / 4, qRound(0.9 * std::hypot(changed.width(), changed.height())));
    QRect square(0, 0, side, side);
    square.moveCenter(changed.center());
    return square;
}

} // namespace skinsmith
