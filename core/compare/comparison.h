#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// One step, or one spare cell, that is not the same in both versions.
struct FrameChange {
    enum class Kind { Pixels, HiddenColour, Timing, Added, Removed };

    Kind kind = Kind::Pixels;
    /// Null in the version that lacks it.
    std::optional<FrameRef> before;
    std::optional<FrameRef> after;
    /// Those that differ, on a canvas that holds both frames by their bottom centres.
    PixelSet pixels;
    double msBefore = 0;
    double msAfter = 0;
    /// "idle frame 2".
    QString place;

    QString detail() const;
};

constexpr Names<FrameChange::Kind, 5> frameChangeNames{{{FrameChange::Kind::Pixels, "pixels"},
                                                        {FrameChange::Kind::HiddenColour, "hidden-rgb"},
                                                        {FrameChange::Kind::Timing, "timing"},
                                                        {FrameChange::Kind::Added, "added"},
                                                        {FrameChange::Kind::Removed, "removed"}}};

/// A name, a version, or how a clip plays.
struct SettingChange {
    /// As in the manifest.
    QString key;
    /// Empty for the skin's own.
    QString clip;
    QString before;
    QString after;

    QString place() const { return clip.isEmpty() ? key : clip + ' ' + key; }
    QString detail() const;
};

/// What lies between two versions of a skin, which may be in different formats.
struct Comparison {
    /// For each clip of the later version, the earlier one's.
    QList<std::optional<int>> earlierClips;
    QList<FrameChange> frames;
    QList<SettingChange> settings;
    /// The later version's findings that the earlier lacks, and the other way round.
    Findings appeared;
    Findings gone;

    /// Findings alone do not count, since they also follow from the format.
    bool differs() const { return !frames.isEmpty() || !settings.isEmpty(); }
    /// "3 frames changed, 1 timing changed".
    QString summary() const;
};

Comparison compare(const Inspection& before, const Inspection& after);

} // namespace skinsmith
