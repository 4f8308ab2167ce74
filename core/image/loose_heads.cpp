#include "core/image/loose_heads.h"

#include "core/base/median.h"
#include "core/image/pixels.h"

#include <QPainter>

namespace skinsmith {
namespace {

struct Neck {
    QLineF line;
    double width = 0;
    QRgb ink = 0;
    QRgb fill = 0;
};

/// From the top down.
QList<QPoint> columnOf(const Parts::Part& piece, int x) {
    QList<QPoint> points;
    for (const Parts::Run& run : piece.runs) {
        if (run.left <= x && x < run.end) {
            points.append({x, run.y});
        }
    }
    std::ranges::sort(points, {}, &QPoint::y);
    return points;
}

std::optional<Neck> neckBetween(const Parts::Part& head, const Parts::Part& body, const QImage& art) {
    constexpr double widestGap = 0.05;
    constexpr double tallestHead = 0.85;
    if (head.pixels.bounds.height() > tallestHead * body.pixels.bounds.height()) {
        return std::nullopt;
    }
    const int x = qRound(head.centre().x());
    const QList<QPoint> above = columnOf(head, x);
    const QList<QPoint> below = columnOf(body, x);
    if (above.isEmpty() || below.isEmpty()) {
        return std::nullopt;
    }
    const int gap = below.first().y() - above.last().y();
    if (gap < 0 || gap > widestGap * (head.pixels.bounds | body.pixels.bounds).height()) {
        return std::nullopt;
    }
    const QPoint darkest = std::ranges::min(above.last(std::min<qsizetype>(above.size(), 5)), {},
                                            [&](QPoint point) { return qGray(art.pixel(point)); });
    return Neck{{above.last(), below.first()},
                0.22 * head.pixels.bounds.width(),
                art.pixel(darkest),
                art.pixel(above[above.size() * 7 / 8])};
}

} // namespace

QList<Parts::Part> solidPiecesOf(const QImage& art) {
    QList<Parts::Part> pieces = partsOf(art, art.rect());
    pieces.removeIf([&](const Parts::Part& piece) {
        return medianOf(piece.points(), [&](QPoint point) { return qAlpha(art.pixel(point)); }) < solidAlpha;
    });
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Parts::Part& piece) { return piece.pixels.count; });
    return pieces;
}

void joinLooseHeads(QImage& art) {
    // These are shares of the largest piece.
    constexpr double smallestHead = 0.15;
    constexpr double smallestPose = 0.4;
    constexpr int mostPieces = 64;
    QList<Parts::Part> pieces = solidPiecesOf(art);
    const int largest = pieces.isEmpty() ? 0 : pieces.first().pixels.count;
    pieces.removeIf([&](const Parts::Part& piece) { return piece.pixels.count < smallestHead * largest; });
    if (pieces.size() > mostPieces) {
        return;
    }
    QList<Neck> necks;
    for (const Parts::Part& piece : std::as_const(pieces)) {
        bool isPaired = false;
        for (const Parts::Part& other : std::as_const(pieces)) {
            const std::optional<Neck> neck = neckBetween(piece, other, art);
            if (neck) {
                necks.append(*neck);
            }
            isPaired = isPaired || neck || neckBetween(other, piece, art);
        }
        if (!isPaired && piece.pixels.count > smallestPose * largest) {
            return;
        }
    }
    for (const Neck& neck : std::as_const(necks)) {
        QPainter painter(&art);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setPen(QPen(QColor(neck.fill), 0.75 * neck.width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(neck.line);
        painter.setPen(QPen(QColor(neck.ink), neck.width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(neck.line);
    }
}

} // namespace skinsmith
