#pragma once

#include "core/edit/timeline_edits.h"

namespace skinsmith {

/// Adding, changing and removing whole clips. Each gives the project as it would then be, or says why not.

struct ClipSettings {
    QString id;
    QString variant;
    Playback playback = Playback::Loop;
    QString fallback;
    int poster = 0;
    /// Nothing leaves the durations as they are.
    std::optional<double> fps;
};

ClipSettings settingsOf(const Clip& clip);

/// What is wrong with the names, for that clip or for a new one.
Status checkClipNames(const BakedProject& now, const ClipSettings& settings, std::optional<int> clip);

Result<Project> changeClip(const BakedProject& now, int clip, const ClipSettings& settings);
/// It starts with copies of `start`, or with one blank frame when that has no steps.
Result<Project> addClip(const BakedProject& now, const ClipSettings& settings, const Steps& start);
Result<Project> removeClip(const BakedProject& now, int clip);

/// The names that the runtime would use and the skin lacks.
QStringList missingClipNames(const BakedProject& now);

} // namespace skinsmith
