#pragma once

#include "core/image/mask.h"
#include "core/image/pixels.h"
#include <QVector3D>

namespace skinsmith {

/// The largest difference of a premultiplied channel, alpha too. All clear pixels are alike.
inline int visibleGap(QRgb one, QRgb other) {
    return std::max(colourGap(qPremultiply(one), qPremultiply(other)), std::abs(qAlpha(one) - qAlpha(other)));
}

/// The colours of some of a picture's pixels, and what an edit made of each.
class ColourSet {
public:
    ColourSet(const QImage& before, const QImage& after, const PixelMask& where);

    /// How far the colour is from the nearest of them, as a visibleGap().
    int distanceTo(QRgb colour) const;
    /// The same, remembering its answers, as does changes(). Each is for one thread.
    std::function<int(QRgb)> distances() const;
    /// The colour, changed as those near it were. Its alpha and its own shade stay.
    QRgb changed(QRgb colour) const;
    std::function<QRgb(QRgb)> changes() const;
    /// Adds those of `other` that are unlike these.
    void extend(const ColourSet& other);

private:
    struct Entry {
        QRgb colour = 0;
        QRgb premultiplied = 0;
        QVector3D change;
        int count = 0;
    };

    QList<Entry> m_entries;
};

} // namespace skinsmith
