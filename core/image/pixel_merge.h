#pragma once

#include <QImage>

namespace skinsmith {

struct MergedPixels {
    QImage pixels;
    /// How many both sides changed, each in its own way.
    int conflicts = 0;
};

enum class ConflictWinner { Mine, Theirs };

/// `mine`, with the changes that lead from `base` to `theirs`. All three have one size, and clear pixels are
/// alike whatever they hide.
MergedPixels mergePixels(const QImage& base, const QImage& mine, const QImage& theirs, ConflictWinner winner);

} // namespace skinsmith
