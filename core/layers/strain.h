#pragma once

#include "core/layers/skeleton.h"

namespace skinsmith {

/// What a pose does to a part that no drawing would survive.
struct Strain {
    enum class Kind { Stretched, Folded, Torn };

    int bone = 0;
    Kind kind = Kind::Stretched;
    /// Where it is worst, in the posed drawing.
    QPointF place;
};

/// At most one for each bone.
QList<Strain> strainsOf(const Puppet& puppet, const Pose& pose);

} // namespace skinsmith
