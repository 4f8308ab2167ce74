#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;
class QStaticText;
class QStyleOption;

/// Strokes that the self-painted widgets share.
namespace skinsmith {

QFont smaller(QFont font);
QFont bolder(QFont font);
QColor withAlpha(QColor colour, int alpha);

/// A rounded, antialiased box. An invalid colour leaves out the fill or the outline.
void drawCard(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline = {},
              double radius = 6);

/// Behind a list's row that is selected or under the pointer.
void drawRowGround(QPainter& painter, const QRect& row, const QStyleOption& option);

/// One line of plain text, centred vertically and elided to fit.
void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
/// One line in the painter's font, elided to `width`, for text that is drawn again and again.
QStaticText shapedLine(const QPainter& painter, const QString& text,
                       int width = std::numeric_limits<short>::max());

} // namespace skinsmith
