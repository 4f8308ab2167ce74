#include "core/image/regions.h"

#include <array>
#include <span>

namespace skinsmith {

PixelMask::PixelMask(QSize size, const QList<QPoint>& points)
    : m_size(size), m_bits(qsizetype{size.width()} * size.height()) {
    for (const QPoint point : points) {
        m_bits.setBit(indexOf(point.x(), point.y()));
    }
}

QRect PixelMask::bounds() const {
    QRect box;
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x) {
            if (m_bits.testBit(indexOf(x, y)) && !box.contains(x, y)) {
                box |= QRect(x, y, 1, 1);
            }
        }
    }
    return box;
}

PixelMask PixelMask::reachedFrom(const QList<QPoint>& seeds, Joined joined) const {
    PixelMask rest = *this;
    for (const QPoint seed : seeds) {
        rest.erase(seed, joined);
    }
    rest.m_bits ^= m_bits;
    return rest;
}

PixelMask PixelMask::largestRegion(Joined joined) const {
    PixelMask rest = *this;
    QPoint seed(-1, -1);
    int largest = 0;
    for (int y = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x) {
            if (const int area = rest.erase({x, y}, joined); area > largest) {
                largest = area;
                seed = {x, y};
            }
        }
    }
    return reachedFrom({seed}, joined);
}

int PixelMask::erase(QPoint seed, Joined joined) {
    static constexpr std::array<QPoint, 8> neighbours{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    int area = 0;
    QList<QPoint> open;
    const auto take = [&](QPoint point) {
        if (at(point.x(), point.y())) {
            m_bits.clearBit(indexOf(point.x(), point.y()));
            open.append(point);
            ++area;
        }
    };
    take(seed);
    while (!open.isEmpty()) {
        const QPoint point = open.takeLast();
        for (const QPoint step : std::span(neighbours).first(joined == Joined::BySides ? 4 : 8)) {
            take(point + step);
        }
    }
    return area;
}

} // namespace skinsmith
