#pragma once

#include "core/model/fault.h"
#include "core/model/review.h"

namespace skinsmith {

/// A fault as a contract judges it. It stays meaningful without its skin.
struct Finding : Fault {
    Severity severity = Severity::Error;
    QString clipId;
    /// Set when the clip has several.
    QString variant;
    bool isOnSpareCell = false;
    /// "idle frame 2", "waving" or "pet.json:4".
    QString place;

    /// Set on a warning that a reviewer has excused.
    std::optional<Waiver> waiver;
    /// It was excused, but the art has changed since.
    bool hasStaleWaiver = false;
    /// It is about a project's frame that is still to be drawn, which its clip and frame are not marked for.
    bool isStillToDraw = false;

    QString message() const { return place + ": " + detail; }
    /// The detail, with what a waiver says.
    QString fullDetail() const;
    /// How much it counts: nothing once it is waived.
    Severity weight() const { return waiver ? Severity::Off : severity; }
};

using Findings = QList<Finding>;

/// All findings of one rule and severity: one problem, however many frames have it.
struct FindingGroup {
    Rule rule;
    Severity severity = Severity::Error;
    Findings findings;

    bool isWaived() const { return findings.first().waiver.has_value(); }
    /// "57 frames in 9 clips, 871,577 pixels".
    QString extent() const;
    /// How much it meets the eye: by its worst finding, and by how long any of them is on the screen.
    double visibility() const;
};

/// Gravest first, then the most visible, and likewise within a group. Waived findings have groups of their
/// own, at the end.
QList<FindingGroup> groupFindings(const Findings& findings);

/// These go by weight, so a waived warning counts under Off.
int countOf(const Findings& findings, Severity severity);
/// Like findings count once.
int problemCount(const Findings& findings, Severity severity);

/// "2 errors, 1 note", or that there are none.
QString tallyText(const Findings& findings);

/// The same, with like findings counted once, as the studio counts them.
QString problemTally(const Findings& findings);

/// The gravest weight of all, in a clip, or on one of its frames; Off when there is no finding.
Severity worstOf(const Findings& findings);
Severity worstInClip(const Findings& findings, int clip);
enum class WholeClip { Ignored, Counts };
Severity worstOnFrame(const Findings& findings, int clip, int frame,
                      WholeClip wholeClip = WholeClip::Ignored);

/// The first frame that is still to be drawn; null if there is none.
const Finding* nextToDraw(const Findings& findings);

Findings withoutWaivers(Findings findings);

enum class Strictness { ErrorsFail, WarningsFail };
bool passes(const Findings& findings, Strictness strictness = Strictness::ErrorsFail);

} // namespace skinsmith
