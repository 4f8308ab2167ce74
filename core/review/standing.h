#pragma once

#include "core/contracts/checklist.h"
#include "core/model/skin.h"

#include <QMap>

namespace skinsmith {

/// How a clip or a skin stands with its reviewers, in the order of a reviewer's to-do list.
enum class Standing { Stale, Unreviewed, NeedsChanges, Approved };

QString displayName(Standing standing);

/// The clips that play, and so need a verdict.
QList<int> clipsToReview(const Skin& skin);

/// Stale or not; null if there is none.
const ClipVerdict* verdictOn(const Skin& skin, int clip);
/// What has been said of the clip as it is now, which may be nothing yet.
ClipVerdict currentVerdictOn(const Skin& skin, int clip);
Standing standingOf(const Skin& skin, int clip);

struct ReviewProgress {
    QMap<Standing, int> clips;

    /// Of the decision on the whole skin.
    Standing overall = Standing::Unreviewed;

    /// Approved only when every clip is, and no changes to the whole are asked for.
    Standing standing() const;
    /// "7 of 9 approved, 1 stale".
    QString text() const;
};

ReviewProgress progressOf(const Skin& skin);

/// The skin's review, with `verdict` in place of its clip's last one. One that says nothing only removes
/// that.
Review withVerdict(const Skin& skin, const ClipVerdict& verdict);

/// Unreviewed without a decision on the whole skin, and for an approval of other art than today's.
Standing overallStandingOf(const Skin& skin);
/// The skin's review with that decision on the whole of it. Approving approves every clip.
Review withOverall(Skin skin, Decision decision, const QString& comment, const QString& by);

/// Nothing once its frame is gone.
std::optional<FrameRef> frameOf(const ReviewNote& note, const Skin& skin);
/// Whether its frame has changed, or is gone.
bool isStale(const ReviewNote& note, const Skin& skin);
/// "idle frame 2".
QString placeOf(const ReviewNote& note);
QList<ReviewNote> notesOn(const Skin& skin, FrameRef frame);

/// The contract's items that are asked of this clip.
QList<ChecklistItem> checklistFor(const Contract& contract, const Clip& clip);

} // namespace skinsmith
