#pragma once

#include "core/carry/carried_paint.h"
#include "core/match/region.h"

namespace skinsmith {

/// A carried layer's drawing in its source frame, understood well enough to be drawn again in others.
class CarriedEdit {
public:
    CarriedEdit(const Project& project, int layer, int source);

    const Body& body() const { return m_body; }
    /// Points of the cell that stand for it. There are none if nothing is drawn.
    const QList<QPointF>& samples() const { return m_samples; }
    /// The middle of its largest piece.
    QPointF middle() const { return m_middle; }

    struct Drawing {
        CarryNote::State state = CarryNote::State::Absent;
        /// In the target's drawing area. It has the pieces whose places are sure, and is null if there are
        /// none.
        QImage pixels;
    };
    Drawing drawnOn(const Body& target, const Followed& followed, const std::optional<Pin>& pin) const;

private:
    QImage recolouring(const Body& target, const PixelMask& found) const;
    QImage healing(const Body& target, const PixelMask& found) const;
    QImage erasure(const Body& target, const PixelMask& found) const;

    using Redraw = QImage (CarriedEdit::*)(const Body&, const PixelMask&) const;
    void notePiece(const PixelMask& piece);
    void addRegion(const PixelMask& mask, Redraw redraw);

    Body m_body;
    bool m_isClipped;
    Texture m_texture;
    QList<QPointF> m_samples;
    QPointF m_middle;
    int m_largestArea = 0;
    QList<std::pair<Region, Redraw>> m_regions;
    QList<CarriedPaint> m_paint;
    /// Of the recoloured pixels alone, and with those that were left as they were along their rim.
    std::optional<ColourSet> m_recoloured;
    std::optional<ColourSet> m_withRim;
    /// What a healed mark was covered with.
    std::optional<ColourSet> m_ground;
};

} // namespace skinsmith
