#pragma once

#include "core/import/extraction.h"
#include "core/repair/repair.h"

namespace skinsmith {

struct ImportOptions {
    KeyChoice key;
    /// Small art is enlarged to fit only when this is set.
    bool enlarges = false;
    /// A clip with too many or too few poses gets its row's count, by choosing or holding them at even steps.
    bool fitsFrames = false;
    /// A run that is missing is made by flipping the other.
    bool mirrorsRun = false;
    /// With `fitsFrames`, a clip that has too few poses gets in-betweens, and none is held.
    bool makesInBetweens = false;
    /// A puppet acts the clips that have no art. One run is flipped for the other.
    bool makesMissing = false;
};

/// Keys, cuts, sizes and places the clips that have a target, and puts them in the skin in place of its own
/// of those names. If the skin keeps other art, they are matched to its size. It fails rather than drop a
/// frame.
Result<Repair> importInto(const BakedProject& skin, const RawArt& art, const ImportOptions& options);

/// How many poses the skin needs for that clip; nothing if it takes any number.
std::optional<int> expectedPoses(const BakedProject& skin, const QString& target);

} // namespace skinsmith
