#pragma once

#include "core/image/patches.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

/// What the character usually looks like, for the rules that look for a change in it.
class UsualLook {
public:
    /// `idle` is one of the clips.
    UsualLook(const ComparableClips& compared, int idle);

    /// The largest patch of a colour of which the frame has `times` more than is usual.
    std::optional<Parts::Part> newPatchIn(const Frame& other, float times) const;
    /// The patches of `frame` whose colour the other frame has all but lost, the largest first.
    QList<Parts::Part> patchesLostFrom(const Frame& other) const;
    /// Those patches of `frame` that have their colour to themselves, such as a badge or a hair clip.
    QList<Parts::Part> landmarks() const;

    /// The most typical frame of idle.
    FrameRef step;
    Frame frame;

private:
    PatchShares m_most;
    PatchShares m_least;
};

} // namespace skinsmith
