#pragma once

#include "core/image/miniature.h"

#include <QTransform>

namespace skinsmith {

/// Where a pattern was found, and how it had to be stretched to fit there.
struct Fit {
    /// From offsets about the pattern's middle to the texels searched.
    QTransform placement;
    /// The mean difference that is left, summed over the channels.
    double error = 0;

    QPointF middle() const { return placement.map(QPointF()); }
    double scale() const { return std::sqrt(std::abs(placement.determinant())); }
    /// The least and the most that any direction was stretched. A squash has one on each side of 1.
    std::pair<double, double> stretches() const;
};

/// Some texels of a miniature, to be found again in another.
class Pattern {
public:
    /// `points` lie within the source, and there is at least one.
    Pattern(const Miniature& source, const QList<QPoint>& points);

    /// How much it differs from one texel to the next, and from its own mean; in the unit of a fit's error.
    double slope() const { return m_slope; }
    double contrast() const { return m_contrast; }

    /// The nearest fit to `start`, by Gauss–Newton steps. Parts that differ a lot, such as a limb that moved,
    /// count for little.
    Fit refine(const Miniature& target, const QTransform& start) const;
    /// The best place anywhere, to the nearest texel, for the pattern stretched by `shape`.
    Fit search(const Miniature& target, const QTransform& shape) const;

private:
    struct Sample {
        float x = 0;
        float y = 0;
        Texel value{};
    };
    /// Samples side by side, with their slopes. A lane that has none has a presence of 0.
    struct Batch {
        Lanes presence{};
        Lanes x{};
        Lanes y{};
        TexelLanes value{};
        TexelLanes slopeX{};
        TexelLanes slopeY{};
        /// The slopes' products: across with across, across with down, and down with down.
        std::array<Lanes, 3> slopeProducts{};
    };
    class Moments;

    std::vector<Sample> m_samples;
    std::vector<Batch> m_batches;
    double m_slope = 0;
    double m_contrast = 0;
};

} // namespace skinsmith
