#pragma once

#include <QList>
#include <QRect>

#include <array>
#include <concepts>
#include <span>

namespace skinsmith {

/// A value for each pixel of a picture. Copies share their memory until one is changed.
template <typename Value>
class PixelMap {
public:
    PixelMap() = default;
    explicit PixelMap(QSize size, Value value = {})
        : m_size(size), m_values(qsizetype{size.width()} * size.height(), value) {}
    template <std::invocable<QPoint> Make>
    PixelMap(QSize size, const Make& make) : PixelMap(size) {
        Value* next = m_values.data();
        forEach([&](QPoint point) { *next++ = make(point); });
    }

    bool operator==(const PixelMap&) const = default;

    QSize size() const { return m_size; }
    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < m_size.width() && point.y() < m_size.height();
    }
    Value& operator[](QPoint point) { return m_values[indexOf(point)]; }
    const Value& operator[](QPoint point) const { return m_values[indexOf(point)]; }
    /// Anywhere.
    Value at(QPoint point, Value outside = {}) const { return contains(point) ? (*this)[point] : outside; }
    std::span<const Value> row(int y) const {
        return std::span(m_values.constData() + indexOf({0, y}), m_size.width());
    }
    const QList<Value>& values() const { return m_values; }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x) {
                visit(QPoint(x, y));
            }
        }
    }

private:
    qsizetype indexOf(QPoint point) const { return (qsizetype{point.y()} * m_size.width()) + point.x(); }

    QSize m_size{0, 0};
    QList<Value> m_values;
};

constexpr std::array<QPoint, 4> sideSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<QPoint, 8> allSteps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

} // namespace skinsmith
