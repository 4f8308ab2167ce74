#pragma once

#include "core/edit/cel_edits.h"
#include "core/edit/document.h"

namespace skinsmith {

/// Changes to whole frames. None of them touches the skin: they are for applyEdit().

struct FrameEdit {
    /// The frames as they will look.
    FrameChanges frames;
    /// For a project's skin: the project that looks so, in which nothing was resampled or flattened.
    std::optional<Project> project;
};

Status applyEdit(Document& document, const QString& text, const FrameEdit& edit);

struct Shifted : FrameEdit {
    /// Visible pixels that would leave their cells.
    int lost = 0;
};

/// Each of `targets` becomes `source` moved by `offset`.
Shifted deriveFrames(const Skin& skin, const QList<int>& targets, int source, QPoint offset);

/// Moves each frame on its own, up or down onto the anchor's line, or sideways onto the anchor.
Shifted standFrames(const Inspection& inspection, const QList<FrameRef>& frames, Qt::Orientation direction);

struct MirroredRun : FrameEdit {
    /// The steps in which the marked badge was not found, and so is flipped with the rest.
    QList<int> withoutBadge;
};

/// Frames that were copied, with the skin that they are in.
struct CopiedFrames {
    Skin skin;
    QList<int> frames;
    FrameSource origin = FrameSource::OtherProject;
};

/// Each of `targets` becomes the next of the copied frames, which start again when they run out. Layers are
/// kept where both skins have them.
Result<FrameEdit> pasteFrames(const Skin& skin, const QList<int>& targets, const CopiedFrames& copied);

/// The skin's clips that run right and left, if it has both.
std::optional<std::pair<int, int>> runClipsOf(const Skin& skin);

/// Each frame of the left run becomes the same frame of the right, mirrored, with a marked badge turned back.
Result<MirroredRun> mirrorRun(const Skin& skin);

} // namespace skinsmith
