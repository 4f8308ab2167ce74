#pragma once

#include "core/bake/baked_project.h"
#include "core/image/mask.h"

#include <QTransform>

namespace skinsmith::test {

/// A figure in a pet's cell whose every part has a known place. Its boots have the colour of its coat.
struct Doll {
    static constexpr QPoint chest{92, 122};
    static constexpr QPoint badge{112, 108};
    static constexpr QRgb skin = 0xfff0c8a0;
    static constexpr QRgb usualCoat = 0xff3264c8;

    QPoint move;
    double degrees = 0;
    double scale = 1;
    bool isMirrored = false;
    /// How much wider the coat is on each side.
    int belly = 0;
    QRgb coat = usualCoat;
    /// Where a hand lies in front of it.
    std::optional<QPoint> hand;
    bool hasBubble = false;
    bool hasBadge = true;
    /// Another creature altogether.
    bool isStranger = false;

    QTransform transform() const;
    QImage drawn() const;
};

/// Its idle shows these, and then the first again.
BakedProject petOfDolls(const QList<Doll>& dolls);

PixelMask whereIs(QRgb colour, const QImage& picture);
/// The pixels that can be seen to differ.
PixelMask differencesOf(const QImage& one, const QImage& other);

} // namespace skinsmith::test
