#pragma once

#include "core/documents/document.h"
#include "core/edit/timeline_edits.h"
#include "tests/support/sprites.h"

namespace skinsmith::test {

/// A copy of one of the bundled samples, at `name` in the scratch folder.
QString copySample(const Scratch& scratch, const QString& sample, const QString& name);

/// Everything that the skin shows and plays, as lines that a failure can print.
QStringList portraitOf(const Skin& skin);

/// New pixels for frames of the pool.
using FrameChanges = QMap<int, QImage>;
BakedProject withFrames(const BakedProject& baked, const FrameChanges& frames);

/// Each makes an undo step.
Status paintFrames(Document& document, const FrameChanges& frames);
inline Status applyTo(Document& document, const Result<Project>& edit) {
    return document.change("Edit", edit);
}
inline Status applyTo(Document& document, const StepsEdit& edit) {
    return document.change("Edit", edit.project);
}

/// Saves, and waits for it.
Status saveNow(Document& document);

/// A row of text for each row of `area`: "." for a clear pixel, "#" for an opaque one and "+" for any other.
QStringList silhouetteOf(const QImage& image, const QRect& area);

} // namespace skinsmith::test
