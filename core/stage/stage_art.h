#pragma once

#include "core/base/read_failure.h"

#include <QImage>

namespace skinsmith {

enum class ArtFit {
    OwnSize,
    /// Scaled to cover the stage and cropped to it, keeping its proportions.
    CoverStage,
};

/// Reads SVG, PNG or WebP into a premultiplied picture.
ReadResult<QImage> readStageArt(const QString& path, ArtFit fit);

} // namespace skinsmith
