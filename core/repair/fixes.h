#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

struct FixOffer {
    /// "Clear the hidden RGB".
    QString title;
    /// Nothing that can be seen changes, so it needs no asking.
    bool isLossless = false;
};

/// Nothing for a finding that only an artist can mend.
std::optional<FixOffer> fixFor(const Finding& finding, const Skin& skin);
/// The rules that may have one.
QList<Rule> fixableRules();

/// A piece of a `clean.detached` finding.
struct Speck {
    FrameRef frame;
    PixelSet pixels;

    /// Anything larger may well be part of the character.
    bool isSmall() const { return pixels.count <= 64; }
    bool operator==(const Speck& other) const {
        return frame == other.frame && pixels.bounds == other.pixels.bounds;
    }
};

QList<Speck> specksOf(const Findings& findings, const Skin& skin);

struct FixRequest {
    /// Those that change what is seen.
    QList<Rule> rules;
    bool addsLossless = true;
    /// Which findings of those rules to mend; all that are not waived when empty.
    std::function<bool(const Finding&)> isChosen;
    /// Whether a fringe is taken out of every frame, and not only out of the clips where it was found.
    bool defringesAll = false;
    /// Which specks to erase; the small ones when empty.
    std::function<bool(const Speck&)> erases;
    /// For a caller that aligns the skin next, and answers for any error that is left then.
    bool mayAddErrors = false;
};

/// No fix adds an error: one that would is followed by the moves that mend that, or is left out.
Repair applyFixes(const BakedProject& baked, const FixRequest& request);

} // namespace skinsmith
