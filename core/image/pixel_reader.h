#pragma once

#include "core/image/pixels.h"

#include <vector>

namespace skinsmith {

/// For loops that look at a pixel's neighbours, where asking the image for each row would cost more than all
/// the rest. The image has to outlive it, unchanged.
class PixelReader {
public:
    explicit PixelReader(const QImage& image) : m_size(image.size()) {
        m_rows.reserve(image.height());
        for (int y = 0; y < image.height(); ++y) {
            m_rows.push_back(rowOf(image, y));
        }
    }

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    std::span<const QRgb> row(int y) const { return m_rows[y]; }

    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width() && point.y() < height();
    }
    /// Clear beyond the image.
    QRgb at(QPoint point) const { return contains(point) ? m_rows[point.y()][point.x()] : 0; }

private:
    QSize m_size;
    std::vector<std::span<const QRgb>> m_rows;
};

} // namespace skinsmith
