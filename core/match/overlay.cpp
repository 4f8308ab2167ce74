#include "core/match/overlay.h"

#include "core/match/registration.h"

namespace skinsmith {

Overlay overlayOf(const Frame& from, const Frame& to, Mirrored mirrored) {
    // Asked for first, so that no thread holds two frames' locks.
    const auto& target = to.measured<FeaturePyramid>();
    const size_t key = qHashMulti(0, to.pixels().cacheKey(), static_cast<int>(mirrored));
    return from.measuredAgainst(key, [&] {
        const auto& source = from.measured<FeaturePyramid>();
        const WholeFit whole = fitWhole(source, target, mirrored == Mirrored::Yes);
        const Registration found = roughlyRegistered(source, target, whole.transform);
        return Overlay{found.lattice.scaled(1 / source.scale), found.meanError()};
    });
}

double mirrorRatioOf(const Frame& frame, const Frame& other) {
    return overlayOf(frame, other, Mirrored::Yes).error / std::max(1.0, overlayOf(frame, other).error);
}

} // namespace skinsmith
