#pragma once

#include <QImage>

#include <array>
#include <vector>

namespace skinsmith {

/// The premultiplied channels of each column of a band of a picture, added up: the first step in reducing it.
class ColumnSums {
public:
    static constexpr size_t channels = 4;

    /// Nothing outside `visible` is read, or counts.
    ColumnSums(const QImage& pixels, const QRect& visible);

    void takeRows(int top, int end);
    /// Blue, green, red and alpha over those columns of the rows that were taken, in levels out of 255.
    std::array<float, channels> sumOf(int left, int end) const;

private:
    const QImage& m_pixels;
    QRect m_visible;
    /// A line for each channel, one after another, so that adding a row vectorises.
    std::vector<quint32> m_sums;
};

} // namespace skinsmith
