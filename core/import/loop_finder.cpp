#include "core/import/loop_finder.h"

#include "core/image/sketch.h"

namespace skinsmith {

namespace {

struct SceneSketch : Sketch {
    explicit SceneSketch(const Frame& frame) : Sketch(frame, frame.pixels().rect(), 20) {}
};

} // namespace

Range suggestLoop(const QList<Frame>& pictures, Range within) {
    constexpr int shortest = 4;
    const auto apart = [&](int one, int other) {
        return pictures[one].measured<SceneSketch>().distanceTo(pictures[other].measured<SceneSketch>());
    };
    Range best = within;
    double least = 0.5;
    for (int first = within.low; first + shortest < within.high; ++first) {
        double farthest = 0;
        for (int next = first + 1; next < within.high; ++next) {
            farthest = std::max(farthest, apart(first, next));
            // Two pictures in a row have to agree, or a swing would be cut on its way back. A longer loop is
            // most likely a shorter one twice.
            const double cost =
                ((apart(first, next) + apart(first + 1, next + 1) + 0.05) / (farthest + 1e-6)) +
                (0.002 * (next - first));
            if (next - first >= shortest && cost < least) {
                least = cost;
                best = {first, next - 1};
            }
        }
    }
    return best;
}

QList<int> spreadOver(Range range, int count) {
    const int length = range.high + 1 - range.low;
    QList<int> picks;
    for (int index = 0; index < std::min(count, length); ++index) {
        picks.append(range.low + (index * length / std::min(count, length)));
    }
    return picks;
}

} // namespace skinsmith
