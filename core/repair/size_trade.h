#pragma once

#include "core/bake/baked_project.h"
#include "core/repair/fitting.h"

namespace skinsmith {

/// What gives way when a sprawling pose, at the size of the others, would not fit in its cell.
enum class SizeTrade {
    /// That pose stays smaller. The character keeps nine tenths of its height or more.
    KeepHeight,
    /// The whole character shrinks, as far as it takes.
    EvenSize,
};

/// The character's height, in pixels.
struct HeightToKeep {
    /// That which fitting the skin as it came would give.
    double whole = 0;
    /// The least that a repair may leave.
    double least = 0;
};

HeightToKeep heightToKeep(const BakedProject& baked);

/// Makes such poses smaller, before the clips are fitted at `largestScale` or less. Gives what is to be said
/// about that.
QStringList makeSprawlGiveWay(QList<PoseSet>& sets, HeightToKeep height, double largestScale, SizeTrade trade,
                              const Contract& contract);

} // namespace skinsmith
