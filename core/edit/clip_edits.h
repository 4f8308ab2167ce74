#pragma once

#include "core/edit/timeline_edits.h"
#include "core/model/arrangement.h"

namespace skinsmith {

/// Adding, changing and removing whole clips. Each is one undo step, or an error that says why not.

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

Status changeClip(Document& document, int clip, const ClipSettings& settings);
/// It starts with copies of `start`, or with one blank frame when that has no steps.
Status addClip(Document& document, const ClipSettings& settings, const Steps& start);
Status removeClip(Document& document, int clip);

/// The names that the runtime would use and the skin lacks.
QStringList missingClipNames(const Inspection& inspection);

/// What changeMetadata() needs: a sheet in a catalog has only its kind to change.
Ability detailsAbilityOf(const Skin& skin);
Status changeMetadata(Document& document, const SkinIdentity& identity, std::optional<SpriteKind> kind);

} // namespace skinsmith
