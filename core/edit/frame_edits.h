#pragma once

#include "core/bake/baked_project.h"
#include "core/edit/cel_edits.h"

namespace skinsmith {

/// Changes to whole frames, which are named by their places in the skin's pool. Each gives the project as it
/// would then be, in which nothing was resampled or flattened.

struct Shifted {
    Project project;
    /// Visible pixels that would leave their cells.
    int lost = 0;
};

/// Each of `targets` becomes `source` moved by `offset`.
Shifted deriveFrames(const BakedProject& now, const QList<int>& targets, int source, QPoint offset);

/// Moves each frame on its own, up or down onto the anchor's line, or sideways onto the anchor.
Shifted standFrames(const BakedProject& now, const QList<FrameRef>& frames, Qt::Orientation direction);

/// Frames that were copied, by their ids in that project.
struct CopiedFrames {
    Project project;
    QList<int> frames;
    FrameSource origin = FrameSource::OtherProject;
};

/// Each of `targets` becomes the next of the copied frames, with its layers. They start again when they run
/// out.
Result<Project> pasteFrames(const BakedProject& now, const QList<int>& targets, const CopiedFrames& copied);

/// The skin's clips that run right and left, if it has both.
std::optional<std::pair<int, int>> runClipsOf(const Skin& skin);

} // namespace skinsmith
