#include "core/edit/frame_edits.h"

#include "core/edit/floating.h"
#include "core/support/text.h"

namespace skinsmith {

namespace {

void addShifted(Shifted& shifted, int target, const QImage& source, QPoint offset) {
    const Floating::Placed placed =
        Floating::lifted(source, std::nullopt)
            .placed(QTransform::fromTranslate(offset.x(), offset.y()), Floating::Sampling::Nearest, {});
    shifted.frames.insert(target, placed.pixels);
    shifted.lost += placed.lost;
}

/// The mean difference of a channel, given up on once it passes `most`.
double differenceAt(const QImage& frame, QPoint corner, const QImage& badge, double most) {
    const double channels = 4.0 * badge.width() * badge.height();
    qint64 total = 0;
    for (int y = 0; y < badge.height() && total <= most * channels; ++y) {
        const std::span<const QRgb> row = rowOf(frame, corner.y() + y).subspan(corner.x());
        for (int x = 0; const QRgb wanted : rowOf(badge, y)) {
            const QRgb one = qPremultiply(row[x++]);
            const QRgb other = qPremultiply(wanted);
            total += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                     std::abs(qBlue(one) - qBlue(other)) + std::abs(qAlpha(one) - qAlpha(other));
        }
    }
    return total / channels;
}

/// The best match anywhere on the body, if it is near enough.
std::optional<QRect> findBadge(const Frame& frame, const QImage& badge) {
    double least = 32;
    std::optional<QRect> found;
    const QRect body = frame.metrics().visible.bounds;
    for (int y = body.top(); y + badge.height() <= body.bottom() + 1; ++y) {
        for (int x = body.left(); x + badge.width() <= body.right() + 1; ++x) {
            if (const double difference = differenceAt(frame.pixels(), {x, y}, badge, least);
                difference < least) {
                least = difference;
                found = QRect({x, y}, badge.size());
            }
        }
    }
    return found;
}

QImage markedBadgeOf(const Skin& skin) {
    const std::optional<int> clip = skin.badgeMark ? skin.findClip(skin.badgeMark->clip) : std::nullopt;
    if (!clip || !skin.contains({*clip, skin.badgeMark->frame})) {
        return {};
    }
    const QImage& pixels = skin.frameAt({*clip, skin.badgeMark->frame}).pixels();
    const QRect area = skin.badgeMark->area & pixels.rect();
    return area.isEmpty() ? QImage() : pixels.copy(area);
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
        return Error{fill(Tr::tr("“%1” has %2 frames and “%3” has %4. Give them the same number first."),
                          right.name(), right.stepCount(), left.name(), left.stepCount())};
    }
    const QImage badge = markedBadgeOf(skin);
    MirroredRun run;
    for (int step = 0; step < right.stepCount(); ++step) {
        const Frame& frame = skin.frames[right.steps[step].frame];
        QImage mirrored = frame.pixels().mirrored(true, false);
        if (const std::optional<QRect> found = badge.isNull() ? std::nullopt : findBadge(frame, badge)) {
            turnBack(mirrored, frame.pixels(), *found);
        } else if (!badge.isNull()) {
            run.withoutBadge.append(step);
        }
        run.frames.insert(left.steps[step].frame, mirrored);
    }
    return run;
}

} // namespace skinsmith
