#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// The 16 still poses with which a version 2 pet follows the pointer. They run clockwise from straight up.

constexpr int lookPoseCount = 16;
constexpr const char* lookClipId = "look";
/// The cell's purpose in an atlas, and its clip in a project.
constexpr const char* neutralPoseId = "neutral";

/// Nothing unless the skin has all of them.
std::optional<int> lookClipOf(const Skin& skin);

/// Whether the clip holds them or the neutral pose. Only an atlas has a place for those.
bool isForLooking(const Skin& skin, int clip);

/// The cell that is kept for it, if that has art; or else the first frame of idle.
FrameRef neutralPoseOf(const Skin& skin);

/// One unit long, with y running down.
QPointF lookDirectionOf(int step);

/// The pose for a pointer that is `offset` from the pet's middle, in the cell's pixels. Nothing when it is
/// close by, where the pet shows idle.
std::optional<FrameRef> poseLookingAt(const Skin& skin, QPointF offset);

/// Where the head is in the look poses, for a close-up. It is square.
QRect headAreaOf(const Skin& skin);

} // namespace skinsmith
