#include "core/animation/picture_stream.h"

#include "core/image/changed_area.h"

namespace skinsmith {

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
    const QRect change = changeBetween(m_picture, next);
    m_change = change.isNull() ? QRect(0, 0, 1, 1) : change;
    m_picture = next;
    return true;
}

} // namespace skinsmith
