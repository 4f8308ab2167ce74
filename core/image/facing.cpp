#include "core/image/facing.h"

#include "core/image/pixels.h"

#include <cmath>

namespace skinsmith {

namespace {

struct MeanPlace {
    double sum = 0;
    double weight = 0;

    void add(int x, double more) {
        sum += more * x;
        weight += more;
    }
    double beyond(const MeanPlace& other) const {
        return weight > 0 && other.weight > 0 ? (sum / weight) - (other.sum / other.weight) : 0;
    }
};

} // namespace

Facing::Facing(const Frame& frame) {
    // The outline is left out, since it is no part of a face.
    constexpr int inset = 4;
    const QRect body = frame.metrics().solid.bounds;
    const QImage& pixels = frame.pixels();
    MeanPlace detail;
    MeanPlace upperBody;
    std::array<MeanPlace, 2> halves;
    for (int y = body.top() + inset; y <= body.bottom() - inset; y += 2) {
        const auto row = rowOf(pixels, y);
        const auto above = rowOf(pixels, y - 1);
        const auto below = rowOf(pixels, y + 1);
        const auto farAbove = rowOf(pixels, y - inset);
        const auto farBelow = rowOf(pixels, y + inset);
        for (int x = body.left() + inset; x <= body.right() - inset; ++x) {
            if (qAlpha(row[x] & row[x - inset] & row[x + inset] & farAbove[x] & farBelow[x]) < solidAlpha) {
                continue;
            }
            halves[y < body.center().y() ? 0 : 1].add(x, 1);
            if (y < body.top() + (0.65 * body.height())) {
                const int edge = std::abs(qGray(row[x - 1]) - qGray(row[x + 1])) +
                                 std::abs(qGray(above[x]) - qGray(below[x]));
                detail.add(x, edge * edge);
                upperBody.add(x, 1);
            }
        }
    }
    const double unit = std::sqrt(std::max(1, frame.metrics().solid.count)) / 100;
    face = detail.beyond(upperBody) / unit;
    lean = halves[0].beyond(halves[1]) / unit;
    bulk = MeanPlace{halves[0].sum + halves[1].sum, halves[0].weight + halves[1].weight}.beyond(
               {(body.left() + body.right()) / 2.0, 1}) /
           unit;
}

Facing meanFacingOf(const QList<Frame>& frames) {
    Facing mean;
    const auto count = static_cast<double>(frames.size());
    for (const Frame& frame : frames) {
        const auto& facing = frame.measured<Facing>();
        mean.face += facing.face / count;
        mean.lean += facing.lean / count;
        mean.bulk += facing.bulk / count;
    }
    return mean;
}

double rightwardnessOf(const Facing& one, const Facing& other) {
    // A face that lies this far to one side is seen from the side, whatever the rest of the body does.
    constexpr double plainFaceOffset = 10;
    const double face = (one.face - other.face) / 2;
    if (std::abs(face) >= plainFaceOffset) {
        return face;
    }
    const auto bounded = [](double difference) { return std::clamp(difference / 2, -10.0, 10.0); };
    return face + bounded(one.lean - other.lean) + (bounded(one.bulk - other.bulk) / 2);
}

} // namespace skinsmith
