#include "tests/support/drawings.h"

#include "core/image/pixels.h"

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

QImage drawnBlocky() {
    QImage picture = blankImage({300, 480});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(30, 24, 40), 5));
    const auto block = [&](QColor colour, const QRect& box, int radius) {
        painter.setBrush(colour);
        painter.drawRoundedRect(box, radius, radius);
    };
    for (const int left : {100, 150}) {
        block({70, 90, 170}, {left, 300, 50, 160}, 12);
    }
    for (const int left : {58, 206}) {
        block({240, 170, 60}, {left, 152, 36, 140}, 16);
    }
    block({90, 180, 130}, {94, 146, 112, 180}, 8);
    block({200, 210, 230}, {90, 20, 120, 126}, 34);
    painter.setBrush(QColor(30, 24, 40));
    painter.drawEllipse(QPoint(125, 80), 7, 9);
    painter.drawEllipse(QPoint(175, 80), 7, 9);
    painter.end();
    return picture;
}

QImage drawnBird() {
    QImage picture = blankImage({420, 420});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(230, 140, 30), 16, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(150, 290, 150, 390);
    painter.drawLine(210, 290, 210, 390);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(230, 140, 30));
    painter.drawPolygon(QPolygon({{300, 95}, {410, 115}, {300, 135}}));
    painter.setBrush(QColor(140, 190, 240));
    painter.drawEllipse(QPoint(165, 225), 135, 85);
    painter.drawEllipse(QPoint(255, 110), 65, 70);
    painter.setBrush(QColor(20, 20, 30));
    painter.drawEllipse(QPoint(278, 96), 13, 14);
    painter.end();
    return picture;
}

QImage drawnStickFigure(bool holdsClub) {
    QImage picture = blankImage({400, 480});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(60, 40, 90), 12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(240, 110, 240, 290);
    for (const int side : {-1, 1}) {
        painter.drawLine(240, 160, 240 + (side * 105), 240);
        painter.drawLine(240, 290, 240 + (side * 50), 460);
    }
    painter.setBrush(QColor(250, 230, 120));
    painter.drawEllipse(QPoint(240, 66), 52, 52);
    if (holdsClub) {
        painter.setPen(QPen(QColor(150, 90, 40), 22, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(135, 240, 40, 452);
    }
    painter.end();
    return picture;
}

} // namespace skinsmith::test
