#include "tests/support/drawings.h"

#include <QPainter>

namespace skinsmith::test {

QImage drawnBiped(bool isSmooth) {
    QImage picture(400, 400, QImage::Format_ARGB32);
    picture.fill(Qt::green);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    painter.setPen(QPen(QColor(150, 80, 60), 26, Qt::SolidLine, Qt::RoundCap));
    for (const int side : {-1, 1}) {
        painter.drawLine(200 + (side * 42), 190, 200 + (side * 100), 255);
        painter.drawLine(200 + (side * 27), 280, 200 + (side * 27), 365);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(200, 70, 70));
    painter.drawRoundedRect(145, 160, 110, 135, 30, 30);
    painter.setBrush(QColor(245, 200, 160));
    painter.drawEllipse(QPoint(200, 102), 70, 66);
    painter.setBrush(QColor(30, 20, 30));
    painter.drawEllipse(QPoint(174, 96), 9, 12);
    painter.drawEllipse(QPoint(226, 96), 9, 12);
    painter.drawEllipse(QPoint(200, 126), 12, 5);
    painter.end();
    return picture;
}

} // namespace skinsmith::test
