#pragma once

#include <QHash>
#include <QImage>

#include <functional>
#include <vector>

namespace skinsmith {

/// A few colours that stand for the solid pixels of some images: the very ones, if there are few enough.
/// giflib's quantiser would keep only five bits a channel, and is not safe on two threads.
class Palette {
public:
    Palette(const QList<QImage>& images, int mostColours);
    /// Takes images until it is given a null one.
    Palette(const std::function<QImage()>& nextImage, int mostColours);

    const QList<QRgb>& colours() const { return m_colours; }
    bool isExact() const { return !m_exact.isEmpty(); }

    /// Ignores alpha.
    int nearestTo(QRgb colour);

private:
    QList<QRgb> m_colours;
    QHash<QRgb, int> m_exact;
    /// By histogram bin; -1 until it is first asked for.
    std::vector<qint16> m_nearest;
};

} // namespace skinsmith
