#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// Pictures of one size that loop for ever, whatever their clip's own playback.
struct Animation {
    struct Picture {
        /// Straight Format_ARGB32.
        QImage pixels;
        double durationMs = 0;
    };

    QList<Picture> pictures;

    QSize size() const { return pictures.first().pixels.size(); }
};

enum class Dither { None, Ordered };

/// One palette for all pictures, so nothing flickers. A pixel that is not solid is left clear, and the rest
/// keep their own colour unblended, so soft edges get no halo. Empty if encoding fails.
QByteArray encodeGif(const Animation& animation, Dither dither = Dither::None);

/// With full alpha, and lossless unless it is given a quality from 0 to 100. Empty if encoding fails.
QByteArray encodeAnimatedWebp(const Animation& animation, std::optional<int> quality = std::nullopt);

} // namespace skinsmith
