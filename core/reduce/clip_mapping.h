#pragma once

#include "core/reduce/small_skin.h"

namespace skinsmith {

struct MappedClips {
    /// Named after the target's states or modes, with `idle` first. Their steps name the source's frames.
    QList<Clip> clips;
    QStringList remarks;
};

/// No frame is invented: a state that no clip suits is left for the runtime to fall back from.
MappedClips mapClips(const Skin& skin, SmallTarget target);

} // namespace skinsmith
