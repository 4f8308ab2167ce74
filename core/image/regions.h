#pragma once

#include "core/image/frame.h"

#include <QBitArray>

namespace skinsmith {

/// Which pixels of a picture have some property.
class PixelMask {
public:
    template <typename Predicate>
    PixelMask(QSize size, const Predicate& has)
        : m_size(size), m_bits(qsizetype{size.width()} * size.height()) {
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                m_bits.setBit(indexOf(x, y), has(x, y));
            }
        }
    }

    PixelMask(QSize size, const QList<QPoint>& points);

    bool operator==(const PixelMask&) const = default;

    /// False outside the picture.
    bool at(int x, int y) const { return QRect({}, m_size).contains(x, y) && m_bits.testBit(indexOf(x, y)); }
    int count() const { return static_cast<int>(m_bits.count(true)); }
    QSize size() const { return m_size; }
    QRect bounds() const;
    const QBitArray& bits() const { return m_bits; }

    enum class Joined { BySides, ByCorners };

    /// The part that can be reached from any of `seeds`.
    PixelMask reachedFrom(const QList<QPoint>& seeds, Joined joined) const;
    /// The largest connected part.
    PixelMask largestRegion(Joined joined) const;

private:
    qsizetype indexOf(int x, int y) const { return (qsizetype{y} * m_size.width()) + x; }
    /// Clears the part that holds `seed`, and gives its area.
    int erase(QPoint seed, Joined joined);

    QSize m_size;
    QBitArray m_bits;
};

} // namespace skinsmith
