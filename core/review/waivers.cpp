#include "core/review/waivers.h"

#include "core/review/seen.h"

namespace skinsmith {

namespace {

bool covers(const Waiver& waiver, const Finding& finding, const Skin& skin) {
    if (waiver.rule != finding.rule) {
        return false;
    }
    if (!finding.clip) {
        return waiver.clip.isEmpty() && waiver.file == finding.file;
    }
    return waiver.clip == skin.clips[*finding.clip].name() &&
           (waiver.frame ? waiver.frame == finding.frame : !finding.isOnSpareCell);
}

/// A frame is judged against its neighbours, so a waiver on one goes by its whole clip.
QString hashBehind(const Finding& finding, const Skin& skin) {
    if (!finding.clip) {
        return hashOfFile(skin, finding.file);
    }
    return finding.isOnSpareCell ? hashOfFrame(skin.frameAt({*finding.clip, *finding.frame}))
                                 : hashOfClip(skin, *finding.clip);
}

} // namespace

void applyWaivers(Findings& findings, const Skin& skin) {
    for (Finding& finding : findings) {
        for (const Waiver& waiver : skin.review.waivers) {
            if (!finding.waiver && isWaivable(finding) && covers(waiver, finding, skin)) {
                finding.hasStaleWaiver = waiver.stamp.seen != hashBehind(finding, skin);
                finding.waiver = finding.hasStaleWaiver ? std::nullopt : std::optional(waiver);
            }
        }
    }
}

Review withWaived(const Skin& skin, const Findings& findings, WaiverReach reach, const QString& reason,
                  const QString& by) {
    Review review = skin.review;
    for (const Finding& finding : findings) {
        if (!isWaivable(finding)) {
            continue;
        }
        const Waiver waiver{finding.rule,
                            finding.clip ? skin.clips[*finding.clip].name() : QString(),
                            reach == WaiverReach::EachFrame || finding.isOnSpareCell ? finding.frame
                                                                                     : std::nullopt,
                            finding.clip ? QString() : finding.file,
                            reason,
                            {hashBehind(finding, skin), by}};
        review.waivers.removeIf([&](const Waiver& old) {
            return covers(old, finding, skin) &&
                   (old.frame == waiver.frame || old.stamp.seen != waiver.stamp.seen);
        });
        review.waivers.append(waiver);
    }
    return review;
}

Review withUnwaived(const Skin& skin, const Findings& findings) {
    Review review = skin.review;
    review.waivers.removeIf([&](const Waiver& waiver) {
        return std::ranges::any_of(findings,
                                   [&](const Finding& finding) { return covers(waiver, finding, skin); });
    });
    return review;
}

} // namespace skinsmith
