#pragma once

#include <QImage>

namespace skinsmith {

/// An ellipse that differs from the plain surface round it, as an eye does from a face.
struct EyeSpot {
    QPointF middle;
    QSizeF radii;
    /// The colour of that surface.
    QRgb skin = 0;
    /// From 0 to about 1.
    double score = 0;
    /// It is lighter than its surface, as a lamp in a visor is.
    bool glows = false;

    double radius() const { return std::sqrt(radii.width() * radii.height()); }
    /// `way` is from the middle, in radii.
    QPointF pointAt(QPointF way) const {
        return middle + QPointF(way.x() * radii.width(), way.y() * radii.height());
    }
    QRectF box() const { return {pointAt({-1, -1}), pointAt({1, 1})}; }
};

/// Clear beyond the picture.
QRgb sampleAt(const QImage& picture, QPointF point);

/// Whether it could be a person's skin.
bool isFleshTone(QRgb colour);

/// As the spots over a dark dog's eyes are. A lamp is brighter.
bool isTan(QRgb colour);

/// 1 for two shades of one surface, and 0 for colours that plainly differ.
double likenessOf(QRgb one, QRgb other);

/// Where the middles of eyes may be, and how large they are.
struct EyeSearch {
    QRectF area;
    /// 0 for any size.
    double radius = 0;
};

/// The best first. `side` is the square root of the figure's area.
QList<EyeSpot> eyeSpotsIn(const QImage& picture, const EyeSearch& search, double side);

} // namespace skinsmith
