#pragma once

#include "core/image/parts.h"

#include <QImage>

#include <vector>

namespace skinsmith {

/// A value for each pixel of a picture.
template <typename Value>
class PixelMap {
public:
    explicit PixelMap(QSize size, Value value = {})
        : m_size(size), m_values(static_cast<size_t>(size.width()) * size.height(), value) {}
    template <std::invocable<QPoint> Make>
    PixelMap(QSize size, const Make& make) : PixelMap(size) {
        forEach([&](QPoint point) { (*this)[point] = make(point); });
    }

    QSize size() const { return m_size; }
    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < m_size.width() && point.y() < m_size.height();
    }
    Value& operator[](QPoint point) {
        return m_values[(static_cast<size_t>(point.y()) * m_size.width()) + point.x()];
    }
    const Value& operator[](QPoint point) const {
        return m_values[(static_cast<size_t>(point.y()) * m_size.width()) + point.x()];
    }
    /// Anywhere.
    Value at(QPoint point, Value outside = {}) const { return contains(point) ? (*this)[point] : outside; }
    const std::vector<Value>& values() const { return m_values; }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x) {
                visit(QPoint(x, y));
            }
        }
    }

private:
    QSize m_size;
    std::vector<Value> m_values;
};

using Shape = PixelMap<char>;

constexpr std::array<QPoint, 4> sideSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

Shape solidShapeOf(const QImage& picture);
/// How far each pixel is from the shape, to within a few percent.
PixelMap<float> distanceTo(const Shape& shape);
/// How far each pixel is inside it. Beyond the picture is outside.
PixelMap<float> depthIn(const Shape& shape);
/// What is left of it where a disc of that radius fits.
Shape opened(const PixelMap<float>& depth, double radius);
/// The share of it that its mirror image covers, about its centre of area.
double symmetryOf(const Shape& shape);
/// The largest first.
QList<Parts::Part> piecesOf(const Shape& shape);

/// Gives the pixels of `hole` the colours that spread in from the `known` ones round it, smoothly, and makes
/// them opaque.
QImage inpainted(QImage picture, const Shape& hole, const Shape& known);

} // namespace skinsmith
