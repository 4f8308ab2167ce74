#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// Hashes of what a reviewer sees. They are stored, so they must never come out differently: see
/// docs/review.md.

/// Its visible pixels, whatever file they came from.
QString hashOfFrame(const Frame& frame);
/// Its frames, their durations and how it plays.
QString hashOfClip(const Skin& skin, int clip);
QString hashOfClips(const Skin& skin);
/// A manifest's text, or the frames that are cut from an image.
QString hashOfFile(const Skin& skin, const QString& file);

} // namespace skinsmith
