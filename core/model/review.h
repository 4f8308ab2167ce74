#pragma once

#include "core/contracts/rule.h"

#include <QRect>
#include <QStringList>

#include <optional>

namespace skinsmith {

enum class Decision { Approved, NeedsChanges };

constexpr Names<Decision, 2> decisionNames{
    {{Decision::Approved, "approved"}, {Decision::NeedsChanges, "needs-changes"}}};

/// Who said something, and about what.
struct ReviewStamp {
    /// The hash of what they saw. Once that differs, what they said is stale.
    QString seen;
    /// May be empty.
    QString by;

    bool operator==(const ReviewStamp&) const = default;
};

struct ClipVerdict {
    QString clip;
    /// Nothing while the checklist is still being walked. A failed item then counts as needing changes.
    std::optional<Decision> decision;
    /// Ids from the contract's checklist.
    QStringList passed;
    QStringList failed;
    ReviewStamp stamp;
    QStringList notApplicable;
    /// Why it needs changes. May be empty.
    QString reason;

    bool operator==(const ClipVerdict&) const = default;
};

/// A decision on the skin as a whole.
struct SkinVerdict {
    Decision decision = Decision::Approved;
    QString comment;
    ReviewStamp stamp;

    bool operator==(const SkinVerdict&) const = default;
};

struct ReviewNote {
    QString clip;
    int frame = 0;
    /// One pixel for a point, and empty for the whole frame.
    QRect area;
    QString text;
    ReviewStamp stamp;

    bool operator==(const ReviewNote&) const = default;
};

/// Excuses a rule's warnings on a frame, in a clip or, with no clip, in a file.
struct Waiver {
    Rule rule;
    QString clip;
    std::optional<int> frame;
    QString file;
    QString reason;
    ReviewStamp stamp;

    bool operator==(const Waiver&) const = default;
};

/// What reviewers have said about a skin. It is kept in the sidecar.
struct Review {
    QList<ClipVerdict> verdicts;
    QList<ReviewNote> notes;
    QList<Waiver> waivers;
    std::optional<SkinVerdict> overall;

    bool operator==(const Review&) const = default;
};

} // namespace skinsmith
