#pragma once

#include "core/stage/stage_pack.h"

namespace skinsmith {

/// Every prop of the pack on a card, with its name, its id and the clips that it goes with.
QImage renderPropsBoard(const StagePack& pack);

} // namespace skinsmith
