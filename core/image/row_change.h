#pragma once

#include <QRect>
#include <QRgb>

#include <algorithm>
#include <span>

namespace skinsmith {

/// Around the pixels in which two versions of row `y` differ; null if there are none. They have one length.
inline QRect changeInRow(std::span<const QRgb> one, std::span<const QRgb> other, int y) {
    if (std::equal(one.begin(), one.end(), other.begin())) {
        return {};
    }
    const auto left = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto right = one.rend() - std::mismatch(one.rbegin(), one.rend(), other.rbegin()).first;
    return {static_cast<int>(left), y, static_cast<int>(right - left), 1};
}

} // namespace skinsmith
