#pragma once

#include "core/model/finding.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Marks the warnings that the skin's review excuses, and those that it once did.
void applyWaivers(Findings& findings, const Skin& skin);

inline bool isWaivable(const Finding& finding) {
    return finding.severity == Severity::Warning;
}

enum class WaiverReach { EachFrame, WholeClips };

/// The skin's review, with those of `findings` excused that can be.
Review withWaived(const Skin& skin, const Findings& findings, WaiverReach reach, const QString& reason,
                  const QString& by);
/// The skin's review, without any waiver that covers one of `findings`, stale or not.
Review withUnwaived(const Skin& skin, const Findings& findings);

} // namespace skinsmith
