#pragma once

#include "core/document/working_copy.h"

namespace skinsmith {

/// Changes to a skin's clips. Each is one undo step, or an error that says why not.

/// Some of one clip's steps, in order.
struct Steps {
    int clip = 0;
    QList<int> indices;

    bool operator==(const Steps&) const = default;
};

Steps everyStepOf(const Skin& skin, int clip);

/// To stand before the step that is now at `before`. Gives where they are then.
Result<Steps> moveSteps(WorkingCopy& copy, const Steps& steps, int before);
Status reverseSteps(WorkingCopy& copy, const Steps& steps);

enum class NewSteps { Blank, Copies, Linked };

/// After the last of them. Gives the new ones.
Result<Steps> insertSteps(WorkingCopy& copy, const Steps& steps, NewSteps kind);
/// Gives each a frame of its own.
Status unlinkSteps(WorkingCopy& copy, const Steps& steps);
Status removeSteps(WorkingCopy& copy, const Steps& steps);

/// Where a clip has one rate, this is all of its steps' duration.
Status setDuration(WorkingCopy& copy, const Steps& steps, double durationMs);

/// The durations that the format can hold.
std::pair<double, double> durationRangeOf(const Skin& skin);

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
Status checkClipNames(const Inspection& inspection, const ClipSettings& settings, std::optional<int> clip);

Status changeClip(WorkingCopy& copy, int clip, const ClipSettings& settings);
/// It starts with copies of `start`, or with one blank frame when that has no steps.
Status addClip(WorkingCopy& copy, const ClipSettings& settings, const Steps& start);
Status removeClip(WorkingCopy& copy, int clip);

/// The names that the runtime would use and the skin lacks.
QStringList missingClipNames(const Inspection& inspection);

Status changeMetadata(WorkingCopy& copy, const SkinIdentity& identity, std::optional<SpriteKind> kind);

} // namespace skinsmith
