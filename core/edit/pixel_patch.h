#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// A change to one region of one of a skin's images. It is the old pixels XOR the new, compressed, so it is
/// small where little changed, and applying it again takes it back.
class PixelPatch {
public:
    /// Nothing if `pixels`, which has the frame's size, is the frame already.
    static std::optional<PixelPatch> between(const Skin& skin, int frame, const QImage& pixels);

    /// Changes the image, and measures again only the frames that the region touches.
    void applyTo(Skin& skin) const;
    qsizetype bytes() const { return m_difference.size(); }

private:
    QString m_file;
    QRect m_region;
    QByteArray m_difference;
};

} // namespace skinsmith
