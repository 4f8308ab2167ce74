#pragma once

#include "core/image/pixels.h"

namespace skinsmith {

/// What tools do to one straight-alpha pixel. None of them leaves colour under alpha 0.

constexpr QRgb withAlphaOf(QRgb pixel, int alpha) {
    return alpha <= 0 ? 0 : qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel), alpha);
}

/// For a contract that takes only alpha 0 and 255.
constexpr QRgb hardened(QRgb pixel) {
    return withAlphaOf(pixel, qAlpha(pixel) >= solidAlpha ? 255 : 0);
}

/// `top` over `bottom`. Where either is absent the other comes through value for value.
constexpr QRgb blended(QRgb top, QRgb bottom) {
    if (qAlpha(top) == 0 || qAlpha(top) == 255 || qAlpha(bottom) == 0) {
        return qAlpha(top) == 0 ? bottom : top;
    }
    const int upper = qAlpha(top) * 255;
    const int lower = qAlpha(bottom) * (255 - qAlpha(top));
    const auto mix = [&](int one, int other) {
        return ((one * upper) + (other * lower) + ((upper + lower) / 2)) / (upper + lower);
    };
    return qRgba(mix(qRed(top), qRed(bottom)), mix(qGreen(top), qGreen(bottom)),
                 mix(qBlue(top), qBlue(bottom)), (upper + lower + 127) / 255);
}

/// Within `tolerance` in every channel. All clear pixels are alike, whatever they hide.
inline bool isWithin(int tolerance, QRgb one, QRgb other) {
    if (qAlpha(one) == 0 || qAlpha(other) == 0) {
        return qAlpha(one | other) <= tolerance;
    }
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))}) <=
           tolerance;
}

struct DrawInk {
    enum class Kind {
        /// Over what is there. A wholly clear colour erases.
        Paint,
        /// In place of what is there, alpha and all.
        Replace,
    };

    Kind kind = Kind::Paint;
    QRgb colour = 0;

    /// `coverage` is from 1 to 255.
    constexpr QRgb on(QRgb pixel, int coverage) const {
        if (qAlpha(colour) == 0) {
            return withAlphaOf(pixel, qAlpha(pixel) * (255 - coverage) / 255);
        }
        return kind == Kind::Replace ? colour
                                     : blended(withAlphaOf(colour, qAlpha(colour) * coverage / 255), pixel);
    }
};

} // namespace skinsmith
