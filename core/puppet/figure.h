#pragma once

#include "core/base/result.h"
#include "core/image/keying.h"
#include "core/image/placement.h"

namespace skinsmith {

/// One character, free of its ground, at a size that suits a puppet.
struct CutOut {
    QImage pixels;
    Texture texture = Texture::Painted;
    /// From the picture that it was cut out of.
    Placement fromPicture;
    /// What is likely wrong with it.
    std::optional<QString> doubt;
};

constexpr int largestFigure = 2048;

/// As cutOutFigure() works on it.
QImage reducedForCutting(const QImage& picture, int height = largestFigure);

/// It fails, and says why, for a picture with no character or with several. `height` is the most that the
/// result's longer side may be.
Result<CutOut> cutOutFigure(const QImage& picture, const KeyChoice& key = {}, int height = largestFigure);

} // namespace skinsmith
