#include "widgets/timeline/strip_drag.h"

#include "core/base/text.h"

#include <QApplication>

namespace skinsmith {

std::optional<StripDrag> StripDrag::at(const StripGeometry& geometry, QPoint point) {
    for (int step = 0; step < geometry.stepCount(); ++step) {
        if (geometry.edgeOf(step).contains(point)) {
            return StripDrag{Kind::Duration, step, point.x()};
        }
        if (geometry.gripOf(step).contains(point)) {
            return StripDrag{Kind::Move, step, point.x()};
        }
    }
    return std::nullopt;
}

void StripDrag::moveTo(const DocumentManager& documents, const StripGeometry& geometry, int pointerX) {
    hasMoved = hasMoved ||
               std::abs(pointerX - startX) >= (kind == Kind::Move ? QApplication::startDragDistance() : 2);
    const QRect box = geometry.boxOf(step);
    if (kind == Kind::Move) {
        gap = geometry.gapAt(pointerX);
        x = gap < geometry.stepCount() ? geometry.boxOf(gap).left() : geometry.boxOf(gap - 1).right();
        return;
    }
    constexpr double roundMs = 5;
    const double before = documents.skin().clips[documents.player().frame().clip].steps[step].durationMs;
    const double msPerPixel = before / std::max(1, box.width());
    const auto [shortest, longest] = durationRangeOf(documents.baked());
    durationMs = std::clamp(qRound((before + ((pointerX - startX) * msPerPixel)) / roundMs) * roundMs,
                            std::max(shortest, roundMs), longest);
    x = box.left() + qRound(durationMs / msPerPixel);
}

void StripDrag::finish(DocumentManager& documents) const {
    const Steps steps = documents.selectedSteps();
    if (!hasMoved) {
        documents.selectSteps({steps.clip, {step}});
    } else if (kind == Kind::Duration) {
        documents.change(Tr::tr("Change the timing"), setDuration(documents.baked(), steps, durationMs));
    } else if (const StepsEdit moved = moveSteps(documents.baked(), steps, gap);
               documents.change(Tr::tr("Move frames"), moved.project)) {
        documents.selectSteps(moved.steps);
    }
}

} // namespace skinsmith
