#include "core/review/spots.h"

#include "core/base/cores.h"
#include "core/image/mesh_warp.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"
#include "core/match/colour_set.h"
#include "core/match/following.h"

namespace skinsmith {

namespace {

/// The share of the pixels of `one` whose colour `other` has nowhere near.
double shareMissingFrom(const QImage& other, const QImage& one) {
    // A head that turns moves its features about this far.
    const int slip = std::max(2, one.width() / 5);
    constexpr int otherGap = 36;
    const PixelMask missing(one.size(), [&](QPoint point) {
        if (visibleGap(pixelOf(one, point), pixelOf(other, point)) < otherGap) {
            return false;
        }
        for (int y = -slip; y <= slip; y += 2) {
            for (int x = -slip; x <= slip; x += 2) {
                const QPoint there = point + QPoint(x, y);
                if (other.valid(there) && visibleGap(pixelOf(one, point), pixelOf(other, there)) < otherGap) {
                    return false;
                }
            }
        }
        return true;
    });
    return 1.0 * areaOf(missing) / (one.width() * one.height());
}

} // namespace

QList<SpotView> viewsOfSpot(const Skin& skin, QPointF spot, int side) {

    QList<FrameRef> steps;
    QList<Frame> frames;
    QSet<int> seen;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        for (int step = 0;
             step < skin.clips[clip].stepCount() && skin.clips[clip].role == Clip::Role::Animation; ++step) {
            if (!seen.contains(skin.poolIndexOf({clip, step}))) {
                seen.insert(skin.poolIndexOf({clip, step}));
                steps.append({clip, step});
                frames.append(skin.frameAt({clip, step}));
            }
        }
    }
    if (frames.isEmpty()) {
        return {};
    }
    const QRect box(spot.toPoint() - QPoint(side / 2, side / 2), QSize(side, side));
    const QImage usual = frames.first().pixels().copy(box);
    const QList<QPointF> part{spot, spot + (QPointF(side, side) / 4), spot - (QPointF(side, side) / 4),
                              spot + (QPointF(side, -side) / 4), spot - (QPointF(side, -side) / 4)};
    const QList<Followed> found = follow(frames.first(), part, frames);
    QList<SpotView> views = mapAcrossCores(steps, [&](FrameRef step) {
        const qsizetype index = steps.indexOf(step);
        const Flow& flow = found[index].match.forward;
        const QTransform back =
            index > 0 && found[index].isMatched() ? flow.motionAt(part).inverted() : QTransform();
        const QImage laid = bent(
            frames[index].pixels(), [&](QPointF point) { return back.map(point) - box.topLeft(); },
            box.size(), textureOf({frames[index]}));
        return SpotView{step, flow.isMirrored ? laid.mirrored(true, false) : laid,
                        std::max(shareMissingFrom(usual, laid), shareMissingFrom(laid, usual)),
                        index == 0 || found[index].isSure()};
    });
    std::ranges::stable_sort(views.begin() + 1, views.end(), std::greater(), [](const SpotView& view) {
        return std::pair(view.isOdd() ? view.oddness : 0, !view.isSure);
    });
    return views;
}

} // namespace skinsmith
