#pragma once

#include "core/match/colour_set.h"
#include "core/match/following.h"

namespace skinsmith {

/// The share of the region's border along which the picture has an edge of its own.
double shareOnEdges(const QImage& picture, const PixelMask& region);
/// Past this share, the region is a thing that was drawn, and not a piece of one.
constexpr double mostlyOnEdges = 0.7;
/// Some of its pixels' middles, spread evenly over it.
QList<QPointF> samplesOf(const PixelMask& region);

/// Some pixels of one frame, such as a garment or a speech bubble, to be found in others.
class Region {
public:
    Region(const Frame& source, const PixelMask& mask);

    struct Found {
        enum class Kind {
            There,
            /// Nothing like it is at its place, so it is hidden or was never drawn.
            Absent,
            Doubtful
        };
        Kind kind = Kind::Doubtful;
        PixelMask mask;
    };
    /// A region that ends at outlines grows to that frame's own. Any other goes with the surface.
    Found in(const Frame& frame, const Followed& followed) const;

private:
    /// For each pixel of `area` that has one of its colours: positive if it seems to belong, and negative if
    /// not.
    PixelMap<float> votesIn(const QImage& pixels, const QRect& area, const Flow& back) const;
    Found judged(const Frame& frame, const Followed& followed, const PixelMask& mask, double clarity) const;

    Frame m_source;
    PixelMask m_mask;
    QList<QPointF> m_samples;
    bool m_endsAtOutlines;
    ColourSet m_colours;
    QRgb m_mainColour = 0;
    PixelMap<float> m_toRegion;
    /// To the nearest other thing that has its colours, as boots may have those of overalls.
    PixelMap<float> m_toRival;
};

} // namespace skinsmith
