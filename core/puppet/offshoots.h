#pragma once

#include "core/puppet/figure_map.h"

#include <QPolygon>

namespace skinsmith {

/// A piece that could be cut off a figure: from a notch in its outline, along any line that runs up from
/// there, and then straight across to the outline again.
struct Offshoot {
    QPolygon outline;
    QPoint notch;
    /// The middle of that straight cut, and the point that is furthest from it.
    QPointF root;
    QPointF tip;
    double area = 0;
    double slitLength = 0;
    double cutLength = 0;
    /// How far it stands out from the line of the cut.
    double reach = 0;
    /// The cut ends in another notch.
    bool isPinched = false;
    /// It has a sharp notch far from its tip, and so may be two things.
    bool hasDent = false;

    double length() const { return std::max(1.0, distanceBetween(root, tip)); }
    double width() const { return area / length(); }
    QPoint slitEnd() const { return outline[outline.size() - 1 - qRound(slitLength)]; }
    /// Above 1, it is longer than the cut that holds it. A thin stalk is not sure by its thinness alone.
    double salience() const {
        return length() / (2 + (0.12 * slitLength) + ((isPinched ? 0.8 : 1) * cutLength));
    }
    /// Whether it stands clear, and does not lie along the body.
    bool isFree() const { return slitLength == 0; }
    /// Of two cuts of one limb, the better is usually the one that takes more of it.
    double worth() const { return salience() * std::cbrt(area) * (hasDent && !isFree() ? 0.4 : 1); }

    PixelMask cellsIn(const FigureMap& figure) const;
};

/// The worthiest first. Many overlap.
QList<Offshoot> offshootsOf(const FigureMap& figure);

} // namespace skinsmith
