#pragma once

#include "core/animation/animation.h"

#include <QIODevice>

#include <functional>

namespace skinsmith {

/// An animation whose pictures are drawn when an encoder asks for them, so that only a few are held at once.
struct PictureStream {
    QSize size;
    QList<double> durationsMs;
    /// Gives straight Format_ARGB32. A null picture stops the encoder, which then fails.
    std::function<QImage(qsizetype index)> draw;

    /// Each picture's length in whole `tickMs`, of at least `fewestTicks`. Rounding does not add up.
    QList<int> ticks(double tickMs, int fewestTicks) const;
};

PictureStream streamOf(const Animation& animation);

/// One pass through a stream.
class PictureCursor {
public:
    explicit PictureCursor(const PictureStream& stream) : m_stream(stream) {}

    /// False at the end, or if the stream was stopped.
    bool advance();

    const QImage& picture() const { return m_picture; }
    /// The box around what differs from the picture before: everything for the first, and never empty.
    QRect change() const { return m_change; }

private:
    const PictureStream& m_stream;
    qsizetype m_next = 0;
    QImage m_picture;
    QRect m_change;
};

/// These give whether all was written. A GIF draws every picture twice: for the palette, and then to write
/// it.
bool writeGif(QIODevice& out, const PictureStream& stream, Dither dither);
/// It goes back to the start of `out`, to write the length there.
bool writeAnimatedWebp(QIODevice& out, const PictureStream& stream,
                       std::optional<int> quality = std::nullopt);

} // namespace skinsmith
