#include "core/rules/usual_look.h"

#include "core/image/pixels.h"

#include <Eigen/Core>

namespace skinsmith {

namespace {

Eigen::Map<const Eigen::ArrayXf> sharesAt(const ComparableClips& compared, FrameRef step) {
    const PatchShares& shares = compared.skin.frameAt(step).measured<Patches>().shares;
    return {shares.data(), std::ssize(shares)};
}

Eigen::ArrayXf meanSharesOf(const ComparableClips& compared, int clip) {
    const QList<FrameRef> steps = compared.stepsOf(clip);
    Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(sharesAt(compared, steps.first()).size());
    for (const FrameRef step : steps) {
        sum += sharesAt(compared, step);
    }
    return sum / static_cast<float>(steps.size());
}

FrameRef typicalStepOf(const ComparableClips& compared, int clip) {
    const Eigen::ArrayXf mean = meanSharesOf(compared, clip);
    return std::ranges::min(compared.stepsOf(clip), {},
                            [&](FrameRef step) { return (sharesAt(compared, step) - mean).abs().sum(); });
}

} // namespace

UsualLook::UsualLook(const ComparableClips& compared, int idle)
    : step(typicalStepOf(compared, idle)), frame(compared.skin.frameAt(step)) {
    const Eigen::ArrayXf resting = meanSharesOf(compared, idle);
    std::vector<Eigen::ArrayXf> clips;
    std::ranges::transform(compared.clips, std::back_inserter(clips),
                           [&](int clip) { return meanSharesOf(compared, clip); });
    std::vector<float> shares(clips.size());
    for (Eigen::Index bin = 0; bin < resting.size(); ++bin) {
        std::ranges::transform(clips, shares.begin(), [&](const Eigen::ArrayXf& clip) { return clip[bin]; });
        std::ranges::sort(shares);
        // What nearly every other clip shows is the character's own, even if idle hides it. What only idle
        // shows is not.
        m_most.push_back(std::max(resting[bin], shares[shares.size() / 4]));
        m_least.push_back(std::min(resting[bin], shares[shares.size() / 2]));
    }
}

std::optional<Parts::Part> UsualLook::newPatchIn(const Frame& other, float times) const {
    const auto& patches = other.measured<Patches>();
    const QList<Parts::Part> found =
        patches.where([&](int bin) { return patches.shares[bin] > times * m_most[bin]; });
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<Parts::Part> UsualLook::patchesLostFrom(const Frame& other) const {
    constexpr float mostLeft = 0.25F;
    const PatchShares& shares = other.measured<Patches>().shares;
    return frame.measured<Patches>().where([&](int bin) { return shares[bin] < mostLeft * m_least[bin]; });
}

QList<Parts::Part> UsualLook::landmarks() const {
    constexpr double smallestShare = 0.006;
    constexpr float largestShare = 0.06F;
    constexpr double leastOfItsColour = 0.7;
    constexpr int leastContrast = 80;
    const auto& patches = frame.measured<Patches>();
    QList<Parts::Part> found = patches.where([&](int bin) { return patches.shares[bin] < largestShare; });
    found.removeIf([&](const Parts::Part& patch) {
        return patches.shareOf(patch) < smallestShare ||
               patches.shareOf(patch) < leastOfItsColour * patches.shares[usualBinOf(patch, patches)] ||
               colourGap(middleColourAt(patch.points(), patches), colourAround(patch, patches)) <
                   leastContrast;
    });
    return found;
}

} // namespace skinsmith
