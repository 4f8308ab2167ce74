#pragma once

#include "core/image/pixels.h"

namespace skinsmith {

/// Around the pixels in which two versions of row `y` differ; null if there are none. They have one length.
inline QRect changeInRow(std::span<const QRgb> one, std::span<const QRgb> other, int y) {
    if (std::equal(one.begin(), one.end(), other.begin())) {
        return {};
    }
    // Comparing a block at a time is many times faster than a pixel at a time.
    constexpr size_t block = 32;
    const auto isSameAt = [&](size_t x, size_t length) {
        return std::equal(&one[x], &one[x] + length, &other[x]);
    };
    size_t left = 0;
    size_t right = one.size();
    for (const size_t length : {block, size_t{1}}) {
        while (right - left > length && isSameAt(left, length)) {
            left += length;
        }
        while (right - left > length && isSameAt(right - length, length)) {
            right -= length;
        }
    }
    return {static_cast<int>(left), y, static_cast<int>(right - left), 1};
}

/// The same for two pictures. If their sizes differ, it is all of the later one.
inline QRect changeBetween(const QImage& earlier, const QImage& later) {
    if (earlier.size() != later.size()) {
        return later.rect();
    }
    QRect change;
    for (int y = 0; y < later.height(); ++y) {
        change |= changeInRow(rowOf(earlier, y), rowOf(later, y), y);
    }
    return change;
}

} // namespace skinsmith
