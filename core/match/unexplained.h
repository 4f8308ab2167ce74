#pragma once

#include "core/image/patches.h"

namespace skinsmith {

/// A piece of a frame whose colours are not found near that place of the usual body.
struct UnexplainedPiece {
    /// In the samples of the frame's Patches.
    Parts::Part samples;
    /// Of the body.
    double share = 0;
    /// The share of it that the body has not lost elsewhere, as it has when a limb moves.
    double surplus = 0;
};

/// The one that has most surplus.
std::optional<UnexplainedPiece> unexplainedPieceOf(const Frame& frame, const Frame& usual);

} // namespace skinsmith
