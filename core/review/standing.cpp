#include "core/review/standing.h"

#include "core/base/text.h"
#include "core/review/seen.h"

namespace skinsmith {

QString displayName(Standing standing) {
    switch (standing) {
    case Standing::Stale: return Tr::tr("Changed since review");
    case Standing::NeedsChanges: return Tr::tr("Needs changes");
    case Standing::Approved: return Tr::tr("Approved");
    case Standing::Unreviewed: break;
    }
    return Tr::tr("To review");
}

QList<int> clipsToReview(const Skin& skin) {
    QList<int> clips;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        if (skin.clips[clip].role == Clip::Role::Animation) {
            clips.append(clip);
        }
    }
    return clips;
}

const ClipVerdict* verdictOn(const Skin& skin, int clip) {
    const auto found = std::ranges::find(skin.review.verdicts, skin.clips[clip].name(), &ClipVerdict::clip);
    return found == skin.review.verdicts.end() ? nullptr : &*found;
}

ClipVerdict currentVerdictOn(const Skin& skin, int clip) {
    const ClipVerdict* verdict = verdictOn(skin, clip);
    const QString seen = hashOfClip(skin, clip);
    if (verdict != nullptr && verdict->stamp.seen == seen) {
        return *verdict;
    }
    return ClipVerdict{.clip = skin.clips[clip].name(), .stamp = {seen}};
}

Standing standingOf(const Skin& skin, int clip) {
    const ClipVerdict* verdict = verdictOn(skin, clip);
    if (verdict == nullptr || (!verdict->decision && verdict->failed.isEmpty())) {
        return Standing::Unreviewed;
    }
    if (verdict->stamp.seen != hashOfClip(skin, clip)) {
        return Standing::Stale;
    }
    return verdict->decision == Decision::Approved ? Standing::Approved : Standing::NeedsChanges;
}

Standing ReviewProgress::standing() const {
    for (const Standing standing :
         {Standing::NeedsChanges, Standing::Stale, Standing::Unreviewed, Standing::Approved}) {
        if (clips.value(standing) > 0 || (overall == standing && standing != Standing::Unreviewed)) {
            return standing;
        }
    }
    return Standing::Unreviewed;
}

QString ReviewProgress::text() const {
    QStringList parts{formatText(Tr::tr("%1 of %2 approved"), clips.value(Standing::Approved),
                                 std::accumulate(clips.begin(), clips.end(), 0))};
    if (const int count = clips.value(Standing::NeedsChanges); count > 0) {
        parts.append(formatText(Tr::tr("%1 to change"), count));
    }
    if (const int count = clips.value(Standing::Stale); count > 0) {
        parts.append(formatText(Tr::tr("%1 stale"), count));
    }
    if (overall == Standing::NeedsChanges || overall == Standing::Stale) {
        parts.append(overall == Standing::Stale ? Tr::tr("the skin needs a new decision")
                                                : Tr::tr("the skin as a whole needs changes"));
    }
    return parts.join(", ");
}

ReviewProgress progressOf(const Skin& skin) {
    ReviewProgress progress{.overall = overallStandingOf(skin)};
    for (const int clip : clipsToReview(skin)) {
        ++progress.clips[standingOf(skin, clip)];
    }
    return progress;
}

Review withVerdict(const Skin& skin, const ClipVerdict& verdict) {
    Review review = skin.review;
    review.verdicts.removeIf([&](const ClipVerdict& old) { return old.clip == verdict.clip; });
    if (verdict.decision || !verdict.passed.isEmpty() || !verdict.failed.isEmpty() ||
        !verdict.notApplicable.isEmpty()) {
        review.verdicts.append(verdict);
    }
    return review;
}

Standing overallStandingOf(const Skin& skin) {
    const std::optional<SkinVerdict>& verdict = skin.review.overall;
    if (!verdict) {
        return Standing::Unreviewed;
    }
    const bool holds = verdict->stamp.seen == hashOfClips(skin);
    if (verdict->decision == Decision::Approved) {
        return holds ? Standing::Approved : Standing::Unreviewed;
    }
    return holds ? Standing::NeedsChanges : Standing::Stale;
}

Review withOverall(Skin skin, Decision decision, const QString& comment, const QString& by) {
    if (decision == Decision::Approved) {
        for (const int clip : clipsToReview(skin)) {
            if (ClipVerdict verdict = currentVerdictOn(skin, clip); verdict.decision != decision) {
                verdict.decision = decision;
                verdict.failed.clear();
                verdict.reason.clear();
                verdict.stamp.by = by;
                skin.review = withVerdict(skin, verdict);
            }
        }
    }
    skin.review.overall = {decision, comment, {hashOfClips(skin), by}};
    return skin.review;
}

std::optional<FrameRef> frameOf(const ReviewNote& note, const Skin& skin) {
    const std::optional<int> clip = skin.findClip(note.clip);
    return clip && skin.contains({*clip, note.frame}) ? std::optional(FrameRef{*clip, note.frame})
                                                      : std::nullopt;
}

bool isStale(const ReviewNote& note, const Skin& skin) {
    const std::optional<FrameRef> frame = frameOf(note, skin);
    return !frame || hashOfFrame(skin.frameAt(*frame)) != note.stamp.seen;
}

QString placeOf(const ReviewNote& note) {
    return formatText(Tr::tr("%1 frame %2"), note.clip, note.frame);
}

QList<ReviewNote> notesOn(const Skin& skin, FrameRef frame) {
    QList<ReviewNote> notes = skin.review.notes;
    notes.removeIf(
        [&](const ReviewNote& note) { return note.frame != frame.index || frameOf(note, skin) != frame; });
    return notes;
}

QList<ChecklistItem> checklistFor(const Contract& contract, const Clip& clip) {
    const ClipSpec* spec = contract.atlas.clipNamed(clip.id);
    const auto isThisClip = [&](const QString& name) {
        return clip.answersTo(name) || (spec != nullptr && spec->id == name);
    };
    QList<ChecklistItem> items = contract.checklist;
    items.removeIf([&](const ChecklistItem& item) {
        return !item.clips.isEmpty() && std::ranges::none_of(item.clips, isThisClip);
    });
    return items;
}

} // namespace skinsmith
