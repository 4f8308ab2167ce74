#pragma once

#include "core/edit/document.h"

namespace skinsmith {

/// Changes to the pixels of whole frames. None of them touches the skin: they are for changePixels().

struct Shifted {
    FrameChanges frames;
    /// Visible pixels that would leave their cells.
    int lost = 0;
};

/// Each of `targets` becomes `source` moved by `offset`.
Shifted deriveFrames(const Skin& skin, const QList<int>& targets, int source, QPoint offset);

/// Moves each frame on its own, up or down onto the anchor's line, or sideways onto the anchor.
Shifted standFrames(const Inspection& inspection, const QList<FrameRef>& frames, Qt::Orientation direction);

struct MirroredRun {
    FrameChanges frames;
    /// The steps in which the marked badge was not found, and so is flipped with the rest.
    QList<int> withoutBadge;
};

/// The skin's clips that run right and left, if it has both.
std::optional<std::pair<int, int>> runClipsOf(const Skin& skin);

/// Each frame of the left run becomes the same frame of the right, mirrored, with a marked badge turned back.
Result<MirroredRun> mirrorRun(const Skin& skin);

} // namespace skinsmith
