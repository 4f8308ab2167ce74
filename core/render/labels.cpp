#include "core/render/labels.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace skinsmith {
namespace {

QFont fontOf(const LabelStyle& style) {
    // Both are packaged, and the second has the Chinese, Japanese and Korean that the first lacks.
    QFont font(QStringList{"Inter", "WenQuanYi Micro Hei"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(style.pixelSize);
    font.setWeight(style.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString oneLine(const QString& text) {
    constexpr int longestUseful = 500;
    QString line = text.left(longestUseful);
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control) {
            character = QChar(' ');
        }
    }
    return line.simplified();
}

} // namespace

double labelWidth(const QString& text, const LabelStyle& style) {
    return std::ceil(QFontMetricsF(fontOf(style)).horizontalAdvance(oneLine(text))) + 1;
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const LabelStyle& style,
               Qt::Alignment alignment) {
    const QFont font = fontOf(style);
    const QFontMetricsF metrics(font);
    const QString line = metrics.elidedText(oneLine(text), Qt::ElideRight, box.width());
    const double slack =
        alignment.testFlag(Qt::AlignHCenter) ? box.width() - metrics.horizontalAdvance(line) : 0;
    const QPointF baseline(std::round(box.left() + (slack / 2)),
                           std::round(box.center().y() + (metrics.capHeight() / 2)));
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(baseline, font, line);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(letters, style.colour);
    painter.restore();
}

QString lettersMissingFrom(const QString& text) {
    const QFontMetricsF metrics(fontOf({}));
    QString missing;
    for (const char32_t letter : oneLine(text).toUcs4()) {
        if (QChar::isPrint(letter) && !QChar::isMark(letter) && !metrics.inFontUcs4(letter)) {
            missing += QString::fromUcs4(&letter, 1);
        }
    }
    return missing;
}

} // namespace skinsmith
