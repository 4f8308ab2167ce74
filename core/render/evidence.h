#pragma once

#include "core/model/finding.h"
#include "core/model/skin.h"

class QPainter;

namespace skinsmith {

/// What shows a finding at a glance, in the window and in reports.

constexpr QRgb spotlightColour = 0xffff2d6f;
constexpr QRgb counterpartColour = 0xff19c8f0;

/// The frame that the finding compares this step of its clip with.
std::optional<FrameRef> counterpartOf(const Finding& finding, int step);

/// Whether paintEvidence() has anything to add for it.
bool marksPixels(const Finding& finding);

/// Dims what the painter's picture holds, which has the frame's size; then lights the findings' pixels, and
/// outlines their ghosts. `frame` is that step of their clip.
void paintEvidence(QPainter& painter, const Skin& skin, const Frame& frame, int step,
                   const Findings& findings, bool onDark);

struct Exhibit {
    /// Straight Format_ARGB32.
    QImage picture;
    QString caption;
};

/// The finding's frame, or a few of its clip's, each followed by its counterpart. None for a finding on a
/// file.
QList<Exhibit> exhibitsOf(const Finding& finding, const Skin& skin);

} // namespace skinsmith
