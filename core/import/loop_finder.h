#pragma once

#include "core/contracts/contract.h"
#include "core/image/frame.h"

namespace skinsmith {

/// The stretch of `within` that loops best: the picture after its last is most like its first, and it moves
/// between. All of `within`, if nothing comes round.
Range suggestLoop(const QList<Frame>& pictures, Range within);

/// That many of the range, evenly spread and none twice.
QList<int> spreadOver(Range range, int count);

} // namespace skinsmith
