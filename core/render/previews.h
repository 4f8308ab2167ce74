#pragma once

#include "core/animation/animation.h"
#include "core/model/outcome.h"

namespace skinsmith {

/// A clip's own pixels, enlarged by nearest neighbour, with no colour left under alpha 0.
Animation animationOf(const Skin& skin, int clip, int scale = 1);

struct PreviewRequest {
    static constexpr int largestScale = 32;

    QString folder;
    /// GIF or WebP.
    ImageFormat format = ImageFormat::Gif;
    /// Every variant of it; every clip when empty.
    QString clip;
    int scale = 1;
    bool force = false;
};

/// One looping file for each clip.
Outcome writePreviews(const Skin& skin, const PreviewRequest& request);

} // namespace skinsmith
