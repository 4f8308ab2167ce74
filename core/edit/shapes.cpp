#include "core/edit/shapes.h"

#include <QPainter>

#include <cmath>

namespace skinsmith {

namespace {

bool isInFigure(Figure figure, const QRect& box, QPoint point) {
    if (figure == Figure::Rectangle || !box.contains(point)) {
        return box.contains(point);
    }
    // A little inside the box, or a 3×3 circle would be a square.
    const auto away = [](int at, int start, int length) {
        return length <= 2 ? 0 : (at + 0.5 - start - (length / 2.0)) / ((length / 2.0) - 0.1);
    };
    const double x = away(point.x(), box.x(), box.width());
    const double y = away(point.y(), box.y(), box.height());
    const bool isOnAxis = std::abs((2 * (point.x() - box.x())) + 1 - box.width()) <= 1 ||
                          std::abs((2 * (point.y() - box.y())) + 1 - box.height()) <= 1;
    return isOnAxis || (x * x) + (y * y) <= 1;
}

/// The pixels across the edges from those of `reached`.
QList<QPoint> acrossEdges(const PixelMask& reached) {
    const QPoint last(reached.size().width() - 1, reached.size().height() - 1);
    QList<QPoint> seeds;
    const auto join = [&](QPoint one, QPoint other) {
        if (reached.at(one) || reached.at(other)) {
            seeds << one << other;
        }
    };
    for (int x = 0; x <= last.x(); ++x) {
        join({x, 0}, {x, last.y()});
    }
    for (int y = 0; y <= last.y(); ++y) {
        join({0, y}, {last.x(), y});
    }
    return seeds;
}

/// The edge is never sharper than one pixel, so that it does not look jagged.
double softCoverage(double distance, double width, double hardness) {
    const double radius = (width + 1) / 2;
    const double inward = std::clamp((radius - distance) / std::max(1.0, radius * (1 - hardness)), 0.0, 1.0);
    return inward * inward * (3 - (2 * inward));
}

} // namespace

void brushBetween(Surface& surface, const BrushPoint& from, const BrushPoint& to, double hardness) {
    const QPointF span = to.position - from.position;
    const double squaredLength = std::max(1e-9, QPointF::dotProduct(span, span));
    const double reach = (std::max(from.width, to.width) / 2) + 1;
    const QSize size = surface.pixels().size();
    const QRect box =
        QRectF(from.position, to.position)
            .normalized()
            .adjusted(-reach, -reach, reach, reach)
            .toAlignedRect() &
        surface.pixels().rect().adjusted(-size.width(), -size.height(), size.width(), size.height());
    for (int y = box.top(); y <= box.bottom(); ++y) {
        // Only the part of the line that comes near this row can touch it.
        const auto xAt = [&](double level) {
            return from.position.x() +
                   (span.x() * std::clamp((level - from.position.y()) / span.y(), 0.0, 1.0));
        };
        const auto [left, right] = std::abs(span.y()) < 1 ? std::pair<double, double>(box.left(), box.right())
                                                          : std::minmax({xAt(y - reach), xAt(y + 1 + reach)});
        for (int x = std::max(box.left(), qFloor(left - reach));
             x <= std::min(box.right(), qCeil(right + reach)); ++x) {
            const QPointF point = QPointF(x + 0.5, y + 0.5) - from.position;
            const double share = std::clamp(QPointF::dotProduct(point, span) / squaredLength, 0.0, 1.0);
            const QPointF away = point - (span * share);
            const double coverage = softCoverage(std::sqrt(QPointF::dotProduct(away, away)),
                                                 from.width + (share * (to.width - from.width)), hardness);
            if (coverage > 0) {
                surface.put({x, y}, qRound(255 * coverage * (from.flow + (share * (to.flow - from.flow)))));
            }
        }
    }
}

void stamp(Surface& surface, QPoint centre, const Nib& nib) {
    const QRect box(centre - QPoint(nib.size / 2, nib.size / 2), QSize(nib.size, nib.size));
    const QPointF middle = QRectF(box).center() - QPointF(0.5, 0.5);

    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            if (nib.shape == Nib::Shape::Soft) {
                surface.put({x, y}, qRound(255 * nib.flow *
                                           softCoverage(std::hypot(x - middle.x(), y - middle.y()), nib.size,
                                                        nib.hardness)));
            } else if (nib.shape == Nib::Shape::Square || isInFigure(Figure::Ellipse, box, {x, y})) {
                surface.put({x, y}, qRound(255 * nib.flow));
            }
        }
    }
}

QList<QPoint> lineBetween(QPoint from, QPoint to) {
    const QPoint span = to - from;
    const int steps = std::max(std::abs(span.x()), std::abs(span.y()));
    // Each row or column gets an equal run, so that a 2:1 line has no stub at its ends.
    const auto along = [=](int distance, int step) {
        return (distance < 0 ? -1 : 1) * ((2 * step + 1) * (std::abs(distance) + 1) / (2 * (steps + 1)));
    };
    QList<QPoint> points;
    for (int step = 0; step <= steps; ++step) {
        points.append(from + QPoint(along(span.x(), step), along(span.y(), step)));
    }
    return points;
}

QList<QPoint> pixelPerfect(const QList<QPoint>& path) {
    QList<QPoint> kept;
    for (const QPoint point : path) {
        if (kept.size() >= 2) {
            const QPoint across = point - kept[kept.size() - 2];
            if (std::abs(across.x()) == 1 && std::abs(across.y()) == 1 &&
                (point - kept.last()).manhattanLength() == 1) {
                kept.removeLast();
            }
        }
        kept.append(point);
    }
    return kept;
}

QPoint snappedLineEnd(QPoint from, QPoint to) {
    const QPoint span = to - from;
    const bool isSteep = std::abs(span.y()) > std::abs(span.x());
    const QPoint level = isSteep ? span.transposed() : span;
    const int run = std::abs(level.x());
    const double slope = std::abs(level.y()) / std::max(1.0, 1.0 * run);
    const QPoint unsloped = slope < 0.25   ? QPoint(run, 0)
                            : slope < 0.75 ? QPoint(run | 1, run / 2)
                                           : QPoint(run, run);
    const QPoint snapped(level.x() < 0 ? -unsloped.x() : unsloped.x(),
                         level.y() < 0 ? -unsloped.y() : unsloped.y());
    return from + (isSteep ? snapped.transposed() : snapped);
}

QRect boxBetween(QPoint from, QPoint to, bool isSquare) {
    if (isSquare) {
        const int side = std::max(std::abs(to.x() - from.x()), std::abs(to.y() - from.y()));
        to = from + QPoint(to.x() < from.x() ? -side : side, to.y() < from.y() ? -side : side);
    }
    return QRect::span(from, to);
}

void drawFigure(Surface& surface, Figure figure, const QRect& box, Filling filling, const Nib& nib) {
    // A drag can run far off the cell, where only one wrap's worth can show.
    const QSize size = surface.pixels().size();
    const QRect area =
        box & surface.pixels().rect().adjusted(-size.width() - nib.size, -size.height() - nib.size,
                                               size.width() + nib.size, size.height() + nib.size);
    const auto has = [&](int x, int y) { return isInFigure(figure, box, {x, y}); };
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (!has(x, y)) {
                continue;
            }
            if (!has(x - 1, y) || !has(x + 1, y) || !has(x, y - 1) || !has(x, y + 1)) {
                stamp(surface, {x, y}, nib);
            } else if (filling == Filling::Filled) {
                surface.put({x, y}, qRound(255 * nib.flow));
            }
        }
    }
}

PixelMask pixelsLike(const QImage& pixels, QPoint seed, const Likeness& likeness) {
    const QRgb colour = pixels.pixel(seed);
    PixelMask alike(pixels.size(), [&](QPoint point) {
        return isWithin(likeness.tolerance, pixelOf(pixels, point), colour);
    });
    if (!likeness.contiguous) {
        return alike;
    }
    PixelMask reached = reachedFrom(alike, {seed}, Joined::BySides);
    for (int before = 0; likeness.wraps && before < areaOf(reached);) {
        before = areaOf(reached);
        reached = reachedFrom(alike, acrossEdges(reached) << seed, Joined::BySides);
    }
    return reached;
}

PixelMask pixelsWithin(QSize size, const QPolygon& lasso) {
    QImage filled(size, QImage::Format_Grayscale8);
    filled.fill(0);
    QPainter painter(&filled);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::white);
    painter.drawPolygon(lasso, Qt::WindingFill);
    painter.end();
    return {size, [&](QPoint point) { return filled.constScanLine(point.y())[point.x()] != 0; }};
}

} // namespace skinsmith
