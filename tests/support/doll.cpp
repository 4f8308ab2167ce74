#include "tests/support/doll.h"

#include "core/image/pixels.h"
#include "core/match/colour_set.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"

#include <QPainter>

namespace skinsmith::test {

QTransform Doll::transform() const {
    return QTransform::fromTranslate(96 + move.x(), 120 + move.y())
        .rotate(degrees)
        .scale(isMirrored ? -scale : scale, scale)
        .translate(-96, -120);
}

QImage Doll::drawn() const {
    QImage picture = blankImage({192, 208});
    QPainter painter(&picture);
    painter.setTransform(transform());
    painter.setPen(QPen(QColor(20, 16, 16), 2));
    const auto oval = [&](QRgb colour, const QRect& box) {
        painter.setBrush(QColor(colour));
        painter.drawEllipse(box);
    };
    if (isStranger) {
        oval(qRgb(120, 230, 60), {30, 80, 132, 108});
        oval(qRgb(250, 250, 40), {44, 100, 30, 30});
        oval(qRgb(250, 250, 40), {120, 150, 20, 20});
        return picture;
    }
    oval(usualCoat, {66, 162, 26, 24});
    oval(usualCoat, {100, 162, 34, 24});
    oval(skin, {44, 96, 24, 44});
    painter.setBrush(QColor(coat));
    const QRect trunk(62 - belly, 90, 68 + (2 * belly), 74);
    painter.drawRect(trunk);
    painter.fillRect(QRect(trunk.left() + 1, 142, trunk.width() - 2, 21), QColor(coat).darker(125));
    oval(qRgb(150, 80, 30), {58, 30, 30, 44});
    oval(skin, {66, 32, 62, 62});
    oval(qRgb(20, 16, 16), {96, 54, 6, 10});
    oval(qRgb(20, 16, 16), {114, 54, 6, 10});
    painter.drawLine(102, 78, 116, 76);
    if (hasBadge) {
        painter.fillRect(QRect(badge - QPoint(5, 5), QSize(10, 10)), QColor(250, 210, 30));
    }
    if (hand) {
        oval(skin, {*hand - QPoint(10, 10), QSize(20, 20)});
    }
    if (hasBubble) {
        oval(qRgb(255, 255, 255), {136, 20, 36, 28});
    }
    return picture;
}

BakedProject petOfDolls(const QList<Doll>& dolls) {
    const BakedProject blocks = TestAtlas().inspected(codexPet());
    FrameChanges changes;
    for (int step = 0; step < blocks.skin.clips.first().stepCount(); ++step) {
        changes.insert(blocks.skin.poolIndexOf({Idle, step}), dolls.value(step, dolls.first()).drawn());
    }
    return withFrames(blocks, changes);
}

PixelMask whereIs(QRgb colour, const QImage& picture) {
    return {picture.size(), [&](QPoint point) { return visibleGap(picture.pixel(point), colour) < 60; }};
}

PixelMask differencesOf(const QImage& one, const QImage& other) {
    return {one.size(), [&](QPoint point) { return visibleGap(one.pixel(point), other.pixel(point)) > 40; }};
}

} // namespace skinsmith::test
