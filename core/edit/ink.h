#pragma once

#include "core/image/pixels.h"

#include <array>
#include <cmath>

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

/// Weighted by alpha, so that a clear end lends no colour.
inline QRgb mixOf(QRgb from, QRgb to, double share) {
    const double alpha = std::lerp(1.0 * qAlpha(from), 1.0 * qAlpha(to), share);
    const double weight = alpha > 0 ? share * qAlpha(to) / alpha : 0;
    const auto level = [&](int one, int other) { return qRound(std::lerp(1.0 * one, 1.0 * other, weight)); };
    return withAlphaOf(
        qRgb(level(qRed(from), qRed(to)), level(qGreen(from), qGreen(to)), level(qBlue(from), qBlue(to))),
        qRound(alpha));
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

/// 0 or 255, in an ordered pattern whose mean is `level`.
constexpr int dithered(int level, int x, int y) {
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return level > (16 * bayer.at(((y & 3) * 4) + (x & 3))) + 7 ? 255 : 0;
}

struct DrawInk {
    enum class Kind {
        /// Over what is there. A wholly clear colour erases.
        Paint,
        /// In place of what is there, alpha and all.
        Replace,
        /// Under what is there.
        Behind,
        /// Over what is there, which keeps its alpha.
        Tint,
    };

    Kind kind = Kind::Paint;
    QRgb colour = 0;

    /// `coverage` is from 1 to 255.
    constexpr QRgb on(QRgb pixel, int coverage) const {
        const QRgb covering = withAlphaOf(colour, qAlpha(colour) * coverage / 255);
        if (kind == Kind::Tint) {
            return qAlpha(pixel) == 0 ? pixel
                                      : withAlphaOf(blended(covering, pixel | 0xff000000), qAlpha(pixel));
        }
        if (qAlpha(colour) == 0) {
            return withAlphaOf(pixel, qAlpha(pixel) * (255 - coverage) / 255);
        }
        if (kind == Kind::Behind) {
            return qAlpha(covering) == 0 ? pixel : blended(pixel, covering);
        }
        return kind == Kind::Replace ? colour : blended(covering, pixel);
    }
};

} // namespace skinsmith
