#include "core/stage/stage_ui.h"

#include "core/render/labels.h"
#include "core/stage/stage_pack.h"

#include <QPainter>

namespace skinsmith {
namespace {

constexpr int uiMargin = 24;
constexpr int uiPadding = 20;
constexpr QColor uiAmber(0xf2, 0xa5, 0x4a);
constexpr QColor uiCream(0xff, 0xf4, 0xe2);

void paintPlate(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(QColor(255, 206, 148, 70), 1));
    painter.setBrush(QColor(24, 15, 12, 214));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
}

void paintTitle(QPainter& painter, const QString& title) {
    constexpr int gemRoom = 22;
    const LabelStyle style{22, QFont::Bold, uiCream};
    const double widest = stageSize.width() - (2 * uiMargin);
    const QRectF plate(uiMargin, 22, std::min(widest, labelWidth(title, style) + gemRoom + (2 * uiPadding)),
                       48);
    paintPlate(painter, plate);

    const QPointF gem(plate.left() + uiPadding + 5, plate.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(uiAmber);
    painter.drawPolygon(
        QPolygonF({gem + QPointF(0, -7), gem + QPointF(7, 0), gem + QPointF(0, 7), gem + QPointF(-7, 0)}));
    drawLabel(painter, plate.adjusted(uiPadding + gemRoom, 0, -uiPadding, 0), title, style);
}

void paintStatusBar(QPainter& painter, const StageWords& words) {
    constexpr int spacing = 14;
    const QRectF plate(uiMargin, 530, stageSize.width() - (2 * uiMargin), 50);
    paintPlate(painter, plate);
    QRectF rest = plate.adjusted(uiPadding, 0, -uiPadding, 0);
    const auto take = [&](double width) {
        const QRectF box(rest.topLeft(), QSizeF(width, rest.height()));
        rest.setLeft(box.right() + spacing);
        return box;
    };

    if (!words.name.isEmpty()) {
        const LabelStyle style{19, QFont::Bold, uiCream};
        drawLabel(painter, take(std::min(300.0, labelWidth(words.name, style))), words.name, style);
    }
    if (!words.state.isEmpty()) {
        constexpr int chipPadding = 12;
        const LabelStyle style{14, QFont::DemiBold, QColor(0x2a1608)};
        const QRectF chip =
            take(std::min(180.0, labelWidth(words.state, style)) + (2 * chipPadding)).adjusted(0, 12, 0, -12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(uiAmber);
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
        drawLabel(painter, chip.adjusted(chipPadding, 0, -chipPadding, 0), words.state, style,
                  Qt::AlignHCenter);
    }
    drawLabel(painter, rest, words.status, {16, QFont::Normal, QColor(0xe6d3bb)});
}

} // namespace

void paintStageUi(QPainter& painter, const StageWords& words) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!words.title.isEmpty()) {
        paintTitle(painter, words.title);
    }
    if (!words.name.isEmpty() || !words.state.isEmpty() || !words.status.isEmpty()) {
        paintStatusBar(painter, words);
    }
    painter.restore();
}

} // namespace skinsmith
