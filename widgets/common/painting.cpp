#include "widgets/common/painting.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace skinsmith {

QFont smaller(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QFont bolder(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void drawCard(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
              double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(outline.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
    painter.restore();
}

void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void drawRowGround(QPainter& painter, const QRect& row, const QStyleOption& option) {
    const ThemeColours& colours = themeColours();
    if (option.state.testFlag(QStyle::State_Selected)) {
        drawCard(painter, row, colours.selection,
                 option.state.testFlag(QStyle::State_HasFocus) ? colours.accent : QColor());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        drawCard(painter, row, colours.hover);
    }
}

} // namespace skinsmith
