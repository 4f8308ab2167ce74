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
    /// Which specks to erase; the small ones when empty.
    std::function<bool(const Speck&)> erases;
};

Repair applyFixes(const Inspection& inspection, const FixRequest& request);

} // namespace skinsmith
