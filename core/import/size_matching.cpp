#include "core/import/size_matching.h"

#include "core/base/median.h"
#include "core/image/body_size.h"
#include "core/image/sketch.h"

namespace skinsmith {

namespace {

/// On a canvas of one size, where likeness can be measured.
Frame onCommonCanvas(const Frame& frame, double scale) {
    constexpr QSize canvas(256, 256);
    const QPointF middle = QRectF(frame.metrics().solid.bounds).center();
    return Frame(resampled(frame.pixels(), scale, QRectF({}, canvas).center() - (middle * scale), canvas,
                           Texture::Painted));
}

} // namespace

double sizeToMatch(const QList<LooseFrame>& poses, const QList<LooseFrame>& usual) {
    struct Pair {
        double distance = 0;
        const Frame* own = nullptr;
        const Frame* other = nullptr;
        bool isFlipped = false;
    };
    QList<Pair> pairs;
    for (const LooseFrame& pose : poses) {
        const Sketch flipped = pose.frame.measured<PoseSketch>().flipped();
        QList<Pair> own;
        for (const LooseFrame& other : usual) {
            if (pose.frame.metrics().solid.count > 0 && other.frame.metrics().solid.count > 0) {
                const auto& sketch = other.frame.measured<PoseSketch>();
                own << Pair{pose.frame.measured<PoseSketch>().distanceTo(sketch), &pose.frame, &other.frame}
                    << Pair{flipped.distanceTo(sketch), &pose.frame, &other.frame, true};
            }
        }
        pairs += own.isEmpty() ? own : QList{std::ranges::min(own, {}, &Pair::distance)};
    }
    std::ranges::sort(pairs, {}, &Pair::distance);

    QList<double> byLikeness;
    for (const Pair& pair : pairs.mid(0, 3)) {
        const QSize body = pair.other->metrics().solid.bounds.size();
        const double scale = 190.0 / std::max(body.width(), body.height());
        const double byArea = sizeByArea(*pair.other, *pair.own);
        const Frame own = onCommonCanvas(
            pair.isFlipped ? Frame(pair.own->pixels().mirrored(true, false)) : *pair.own, scale * byArea);
        if (const std::optional<double> size = sizeByLikeness(own, onCommonCanvas(*pair.other, scale))) {
            // Each measure errs in its own way: area by the pose, and the head by how it was drawn.
            byLikeness.append(byArea / std::sqrt(*size));
        }
    }
    if (pairs.isEmpty()) {
        return 1;
    }
    return byLikeness.isEmpty() ? sizeByArea(*pairs.first().other, *pairs.first().own) : medianOf(byLikeness);
}

bool isWholeStripMirrored(const QList<LooseFrame>& left, const QList<LooseFrame>& right) {
    constexpr double copyDistance = 7;
    if (left.size() != right.size()) {
        return false;
    }
    double inOrder = 0;
    double reversed = 0;
    for (qsizetype index = 0; index < left.size(); ++index) {
        const Sketch own = left[index].frame.measured<PoseSketch>().flipped();
        inOrder += own.distanceTo(right[index].frame.measured<PoseSketch>()) / left.size();
        reversed += own.distanceTo(right[left.size() - 1 - index].frame.measured<PoseSketch>()) / left.size();
    }
    return reversed < std::min(copyDistance, 0.6 * inOrder);
}

} // namespace skinsmith
