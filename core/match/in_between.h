#pragma once

#include "core/match/match.h"

namespace skinsmith {

/// The way from one drawing of a figure to another.
class InBetween {
public:
    InBetween(const Frame& first, const Frame& second, const QList<Pin>& pins = {});

    /// Whether so little of one is found in the other that no bend of either lies between them.
    bool areTooDifferent() const;
    /// Where each point of the nearer drawing lies at `share` of the way. Only that one is bent, so there is
    /// no ghost.
    struct Bend {
        bool isOfSecond = false;
        Lattice lattice;
    };
    Bend at(double share) const;
    /// How far the figure moves on the way, on average, in pixels.
    double travel() const;

private:
    Match m_match;
    bool m_isPinned;
};

} // namespace skinsmith
