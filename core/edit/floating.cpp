#include "core/edit/floating.h"

#include <QtMath>

#include <array>
#include <ranges>

namespace skinsmith {

namespace {

QPoint pixelAt(QPointF point) {
    return {qFloor(point.x()), qFloor(point.y())};
}

QPointF centreOfPixel(int x, int y) {
    return {x + 0.5, y + 0.5};
}

QPointF beforePulls(QPointF point, const QList<Pull>& pulls) {
    for (const Pull& pull : std::views::reverse(pulls)) {
        point = pull.sourceOf(point);
    }
    return point;
}

/// A long pull reaches further, or the picture would fold over itself.
double reachOf(const Pull& pull) {
    const QPointF span = pull.to - pull.from;
    return std::max(pull.radius, 2 * std::sqrt(QPointF::dotProduct(span, span)));
}

} // namespace

QPointF Pull::sourceOf(QPointF point) const {
    const double reach = reachOf(*this);
    const double nearness =
        std::max(0.0, 1 - (QPointF::dotProduct(point - to, point - to) / (reach * reach)));
    return point - ((to - from) * nearness * nearness);
}

QRectF Pull::area() const {
    const double reach = reachOf(*this);
    return {to - QPointF(reach, reach), QSizeF(reach, reach) * 2};
}

Floating Floating::lifted(const QImage& frame, const SurfaceRules& rules) {
    const std::optional<PixelMask>& selection = rules.selection;
    const QRect box = selection ? boundsOf(*selection) & frame.rect() : frame.rect();
    QImage base = frame.copy();
    QImage content = blankImage(box.size().expandedTo({1, 1}));
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            if (!selection || selection->at({x, y})) {
                const QRgb pixel = pixelOf(frame, {x, y});
                writableRowOf(base, y)[x] = rules.softened(pixel, 0, {x, y});
                writableRowOf(content, y - box.y())[x - box.x()] =
                    rules.softened(0, withAlphaOf(pixel, qAlpha(pixel)), {x, y});
            }
        }
    }
    return {base, content, box.topLeft(), selection};
}

Floating Floating::pasted(const QImage& frame, const QImage& pixels, QPoint corner) {
    return {frame, pixels.convertToFormat(QImage::Format_ARGB32), corner, std::nullopt};
}

QRgb Floating::sampleAt(QPointF point, Sampling sampling) const {
    const auto at = [this](QPoint pixel) {
        return m_content.valid(pixel) ? rowOf(m_content, pixel.y())[pixel.x()] : 0;
    };
    if (sampling == Sampling::Nearest) {
        return at(pixelAt(point));
    }
    // Weighted by alpha, or the colour of clear pixels would bleed in.
    const QPoint first = pixelAt(point - QPointF(0.5, 0.5));
    const QPointF part = point - QPointF(0.5, 0.5) - first;
    std::array<double, 4> sums{};
    for (const QPoint step : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        const QRgb pixel = at(first + step);
        const double weight =
            std::abs(1 - step.x() - part.x()) * std::abs(1 - step.y() - part.y()) * qAlpha(pixel);
        sums = {sums[0] + (weight * qRed(pixel)), sums[1] + (weight * qGreen(pixel)),
                sums[2] + (weight * qBlue(pixel)), sums[3] + weight};
    }
    if (sums[3] < 0.5) {
        return 0;
    }
    return qRgba(qRound(sums[0] / sums[3]), qRound(sums[1] / sums[3]), qRound(sums[2] / sums[3]),
                 qRound(sums[3]));
}

Floating::Placed Floating::placed(const QTransform& transform, Sampling sampling, const SurfaceRules& rules,
                                  const QList<Pull>& pulls) const {
    Placed result{m_base.copy()};
    const QRect cell = m_base.rect();
    const QTransform back = transform.inverted();
    // Far enough round the cell to count what is lost, and no further however large the scale.
    const int margin = 2 * std::max({cell.width(), cell.height(), m_content.width(), m_content.height()});
    QRect whole = transform.mapRect(QRectF(bounds())).toAlignedRect();
    for (const Pull& pull : pulls) {
        whole |= pull.area().toAlignedRect();
    }
    const QRect area = transform.isScaling() || !pulls.isEmpty()
                           ? whole & cell.adjusted(-margin, -margin, margin, margin)
                           : whole;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb sampled =
                sampleAt(back.map(beforePulls(centreOfPixel(x, y), pulls)) - m_corner, sampling);
            const QRgb pixel = rules.hardEdges && sampling == Sampling::Smooth ? hardened(sampled) : sampled;
            const QPoint target = rules.wraps ? wrappedInto({x, y}, cell.size()) : QPoint(x, y);
            if (cell.contains(target)) {
                QRgb& under = writableRowOf(result.pixels, target.y())[target.x()];
                under = blended(pixel, under);
            } else if (qAlpha(pixel) > 0) {
                ++result.lost;
            }
        }
    }
    return result;
}

PixelMask Floating::selectionAfter(const QTransform& transform, const QList<Pull>& pulls) const {
    const QTransform back = transform.inverted();
    return {m_base.size(), [&](QPoint point) {
                const QPoint from =
                    pixelAt(back.map(beforePulls(centreOfPixel(point.x(), point.y()), pulls)));
                return m_shape ? m_shape->at(from) : bounds().contains(from);
            }};
}

QTransform aboutCentre(const QRect& box, const QTransform& change) {
    const QPointF centre = QRectF(box).center();
    const QTransform exact = QTransform::fromTranslate(-centre.x(), -centre.y()) * change *
                             QTransform::fromTranslate(centre.x(), centre.y());
    // Halves round towards the old corner, so that turning back undoes a quarter turn exactly.
    const QPointF moved = exact.mapRect(QRectF(box)).topLeft() - box.topLeft();
    const QPointF slip = QPointF((moved * 0.9999).toPoint()) - moved;
    return exact * QTransform::fromTranslate(slip.x(), slip.y());
}

} // namespace skinsmith
