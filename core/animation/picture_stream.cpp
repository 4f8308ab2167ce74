#include "core/animation/picture_stream.h"

#include "core/image/pixels.h"
#include "core/image/row_change.h"

namespace skinsmith {
namespace {

QRect changeBetween(const QImage& earlier, const QImage& later) {
    QRect change;
    for (int y = 0; y < later.height(); ++y) {
        change |= changeInRow(rowOf(earlier, y), rowOf(later, y), y);
    }
    return change.isEmpty() ? QRect(0, 0, 1, 1) : change;
}

} // namespace

QList<int> PictureStream::ticks(double tickMs, int fewestTicks) const {
    // Both formats store a duration in at least 16 bits.
    constexpr double mostTicks = 65'535;
    QList<int> lengths;
    double owed = 0;
    for (const double durationMs : durationsMs) {
        owed = std::min(owed + (durationMs / tickMs), mostTicks);
        lengths.append(std::max(qRound(owed), fewestTicks));
        owed -= lengths.last();
    }
    return lengths;
}

PictureStream streamOf(const Animation& animation) {
    PictureStream stream{.size = animation.size(),
                         .draw = [animation](qsizetype index) { return animation.pictures[index].pixels; }};
    std::ranges::transform(animation.pictures, std::back_inserter(stream.durationsMs),
                           &Animation::Picture::durationMs);
    return stream;
}

bool PictureCursor::advance() {
    const QImage next = m_next < m_stream.durationsMs.size() ? m_stream.draw(m_next++) : QImage();
    if (next.isNull()) {
        return false;
    }
    m_change = m_picture.isNull() ? next.rect() : changeBetween(m_picture, next);
    m_picture = next;
    return true;
}

} // namespace skinsmith
