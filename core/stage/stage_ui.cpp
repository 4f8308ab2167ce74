#include "core/stage/stage_ui.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/render/labels.h"
#include "core/stage/stage_pack.h"

#include <QPainter>

namespace skinsmith {
namespace {

constexpr int uiMargin = 24;
constexpr int uiPadding = 20;
constexpr QColor uiAmber(0xf2, 0xa5, 0x4a);
constexpr QColor uiCream(0xff, 0xf4, 0xe2);

constexpr int gemRoom = 22;
constexpr int chipPadding = 12;
constexpr LabelStyle titleStyle{22, QFont::Bold, uiCream};
constexpr LabelStyle nameStyle{19, QFont::Bold, uiCream};
constexpr LabelStyle stateStyle{14, QFont::DemiBold, QColor(0x2a, 0x16, 0x08)};
constexpr LabelStyle statusStyle{16, QFont::Normal, QColor(0xe6, 0xd3, 0xbb)};
constexpr QRectF barBox(uiMargin, 530, stageSize.width() - (2 * uiMargin), 50);

/// Filling letters' outlines is slow, and the stage shows the same few words in one picture after another.
void paintWords(QPainter& painter, const QRectF& box, const QString& text, const LabelStyle& style,
                Qt::Alignment alignment = Qt::AlignLeft) {
    using Key = std::tuple<QString, QRectF, QTransform, LabelStyle, Qt::Alignment>;
    constexpr int mostKept = 16;
    thread_local QList<std::pair<Key, QImage>> kept;
    const QTransform view = painter.transform();
    const Key key{text, box, view, style, alignment};
    // Accents and italics can reach out of the box.
    const QRect area = view.mapRect(box.adjusted(-16, -16, 16, 16)).toAlignedRect();
    auto found = std::ranges::find(kept, key, &std::pair<Key, QImage>::first);
    if (found == kept.end()) {
        QImage picture = allocateImage(area.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        QPainter letters(&picture);
        letters.setTransform(view * QTransform::fromTranslate(-area.x(), -area.y()));
        drawLabel(letters, box, text, style, alignment);
        letters.end();
        kept = QList{std::pair(key, picture)} + kept.mid(0, mostKept - 1);
        found = kept.begin();
    }
    painter.resetTransform();
    painter.drawImage(area.topLeft(), found->second);
    painter.setTransform(view);
}

void paintPlate(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(QColor(255, 206, 148, 70), 1));
    painter.setBrush(QColor(24, 15, 12, 214));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
}

void paintTitle(QPainter& painter, const QString& title, const QRectF& box) {
    const QRectF plate = box.adjusted(-uiPadding - gemRoom, 0, uiPadding, 0);
    paintPlate(painter, plate);
    const QPointF gem(plate.left() + uiPadding + 5, plate.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(uiAmber);
    painter.drawPolygon(
        QPolygonF({gem + QPointF(0, -7), gem + QPointF(7, 0), gem + QPointF(0, 7), gem + QPointF(-7, 0)}));
    paintWords(painter, box, title, titleStyle);
}

void paintStatusBar(QPainter& painter, const StageWords& words, const WordBoxes& boxes) {
    paintPlate(painter, barBox);
    paintWords(painter, boxes.name, words.name, nameStyle);
    if (!words.state.isEmpty()) {
        const QRectF chip = boxes.state.adjusted(-chipPadding, 0, chipPadding, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(uiAmber);
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
        paintWords(painter, boxes.state, words.state, stateStyle, Qt::AlignHCenter);
    }
    paintWords(painter, boxes.status, words.status, statusStyle);
}

} // namespace

WordBoxes wordBoxesOf(const StageWords& words) {
    constexpr int spacing = 14;
    QRectF rest = barBox.adjusted(uiPadding, 0, -uiPadding, 0);
    const auto take = [&](const QString& text, double width) {
        const QRectF box(rest.topLeft(), QSizeF(width, rest.height()));
        rest.setLeft(text.isEmpty() ? rest.left() : box.right() + spacing);
        return box;
    };
    WordBoxes boxes{
        .title = {uiMargin + uiPadding + gemRoom, 22,
                  std::min(barBox.width() - gemRoom - (2 * uiPadding), labelWidth(words.title, titleStyle)),
                  48}};
    boxes.name = take(words.name, std::min(300.0, labelWidth(words.name, nameStyle)));
    boxes.state = take(words.state, std::min(180.0, labelWidth(words.state, stateStyle)) + (2 * chipPadding))
                      .adjusted(chipPadding, 12, -chipPadding, -12);
    boxes.status = rest;
    return boxes;
}

QStringList wordWarningsOf(const StageWords& words) {
    const WordBoxes boxes = wordBoxesOf(words);
    QStringList warnings;
    for (const auto& [text, box, style] :
         {std::tuple(words.title, boxes.title, titleStyle), std::tuple(words.name, boxes.name, nameStyle),
          std::tuple(words.state, boxes.state, stateStyle),
          std::tuple(words.status, boxes.status, statusStyle)}) {
        if (labelWidth(text, style) > box.width()) {
            warnings.append(
                formatText(Tr::tr("“%1” is too long for the stage, and is cut short."), text.left(40)));
        }
        if (const QString missing = lettersMissingFrom(text); !missing.isEmpty()) {
            warnings.append(formatText(Tr::tr("No font on this computer has these letters: %1"), missing));
        }
    }
    return warnings;
}

void paintNameTags(QPainter& painter, const QList<NameTag>& tags) {
    constexpr int padding = 8;
    constexpr int smallestSize = 10;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const NameTag& tag : tags) {
        const double room = tag.room.width() - (2 * padding);
        int size = 16;
        const auto style = [&] { return LabelStyle{size, QFont::DemiBold, uiCream}; };
        while (size > smallestSize && labelWidth(tag.name, style()) > room) {
            --size;
        }
        QRectF box(0, 0, std::min(room, labelWidth(tag.name, style())), tag.room.height());
        box.moveCenter(tag.room.center());
        paintPlate(painter, box.adjusted(-padding, 0, padding, 0));
        paintWords(painter, box, tag.name, style());
    }
    painter.restore();
}

void paintStageUi(QPainter& painter, const StageWords& words) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const WordBoxes boxes = wordBoxesOf(words);
    if (!words.title.isEmpty()) {
        paintTitle(painter, words.title, boxes.title);
    }
    if (!words.name.isEmpty() || !words.state.isEmpty() || !words.status.isEmpty()) {
        paintStatusBar(painter, words, boxes);
    }
    painter.restore();
}

} // namespace skinsmith
