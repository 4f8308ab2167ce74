#include "widgets/common/painting.h"

#include "widgets/theme/theme.h"

#include <QCache>
#include <QPainter>
#include <QStaticText>
#include <QStyleOption>
#include <QtCore/qapplicationstatic.h>

namespace skinsmith {

namespace {

struct Line {
    QString text;
    QFont font;
    int width = 0;

    bool operator==(const Line&) const = default;
    friend size_t qHash(const Line& line, size_t seed) {
        return qHashMulti(seed, line.text, line.font, line.width);
    }
};

/// Shaping a line takes far longer than drawing it, and the same lines are drawn after every stroke.
using ShapedLines = QCache<Line, QStaticText>;
Q_APPLICATION_STATIC(ShapedLines, shapedLines, 1000)

} // namespace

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
    const QStaticText shaped = shapedLine(painter, text, box.width());
    const QSize size(qCeil(shaped.size().width()), painter.fontMetrics().height());
    painter.drawStaticText(
        QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, size, box).topLeft(), shaped);
}

QStaticText shapedLine(const QPainter& painter, const QString& text, int width) {
    const Line line{text, painter.font(), width};
    if (!shapedLines->contains(line)) {
        auto shaped = std::make_unique<QStaticText>(
            painter.fontMetrics().elidedText(QString(text).replace('\n', ' '), Qt::ElideRight, width));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare({}, line.font);
        shapedLines->insert(line, shaped.release());
    }
    return *shapedLines->object(line);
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
