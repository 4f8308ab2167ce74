#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

/// Text in exported pictures. It needs a QGuiApplication.
namespace skinsmith {

struct LabelStyle {
    int pixelSize = 14;
    QFont::Weight weight = QFont::Normal;
    QColor colour = Qt::white;

    bool operator==(const LabelStyle&) const = default;
};

double labelWidth(const QString& text, const LabelStyle& style);

/// Those that would be drawn as empty boxes.
QString lettersMissingFrom(const QString& text);

/// Draws one line, centred vertically and elided to fit. The letters are filled as outlines, so that
/// a desktop's hinting and subpixel settings cannot change the pixels. For the very same pixels every
/// time, call it on a thread that draws no other text: Qt leaves the last subpixel offset in the font.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const LabelStyle& style,
               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace skinsmith
