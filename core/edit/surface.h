#pragma once

#include "core/edit/ink.h"
#include "core/image/mask.h"

#include <vector>

namespace skinsmith {

/// What holds for every tool.
struct SurfaceRules {
    /// Nothing outside either changes.
    std::optional<PixelMask> selection;
    std::optional<QRect> confinedTo;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    /// What leaves one edge comes in at the other.
    bool wraps = false;
    bool hardEdges = false;
    /// Painting changes the colour of what is there, and not its shape.
    bool keepsAlpha = false;
    /// Part of a pixel's coverage becomes all or nothing, in a pattern.
    bool dithers = false;
    /// For a feathered selection: how much of a change each pixel takes, out of 255.
    PixelMap<quint8> feathering;

    bool allows(int x, int y) const {
        return (!selection || selection->at({x, y})) && (!confinedTo || confinedTo->contains(x, y));
    }
    /// What a pixel that was `old` becomes when a tool asks for `wanted`.
    QRgb softened(QRgb old, QRgb wanted, QPoint point) const {
        const int share = feathering.at(point, 255);
        return share == 255 || hardEdges || old == wanted ? wanted : mixOf(old, wanted, share / 255.0);
    }
};

constexpr QPoint wrappedInto(QPoint point, QSize size) {
    const auto within = [](int value, int length) { return ((value % length) + length) % length; };
    return {within(point.x(), size.width()), within(point.y(), size.height())};
}

/// Pixels that one stroke is painting. Each takes the stroke's greatest coverage once, so going over a place
/// again does not darken it.
class Surface {
public:
    Surface(const QImage& original, SurfaceRules rules, DrawInk ink);

    void put(QPoint point, int coverage = 255);
    void put(const PixelMask& area, int coverage = 255);
    /// From now on it puts down this picture's pixels in place of its ink. The picture has its size.
    void setPattern(const QImage& pattern) { m_pattern = pattern; }
    /// The pixels that the stroke has reached.
    PixelMask covered() const;
    /// Back to before the stroke, for a shape that is being dragged out.
    void reset();

    const QImage& pixels() const { return m_pixels; }
    /// Around the pixels that have changed since this was last asked.
    QRect takeTouched();
    /// The same stroke on another picture, stretched to its size.
    QImage appliedTo(const QImage& other) const;

private:
    void putOne(int x, int y, int coverage);
    QRgb painted(QRgb old, QPoint point, int coverage) const;

    QImage m_original;
    QImage m_pixels;
    std::vector<quint8> m_coverage;
    /// Around what is painted, and around what has changed since takeTouched().
    QRect m_painted;
    QRect m_touched;
    SurfaceRules m_rules;
    DrawInk m_ink;
    QImage m_pattern;
};

/// Each pixel whose colour is near `from`, at any alpha, moves by as much as takes `from` to `to`. Shading
/// and soft edges are kept that way.
QImage recoloured(const QImage& pixels, QRgb from, QRgb to, int tolerance, const SurfaceRules& rules);

/// The same selection and confinement, for a drawing area of another size.
SurfaceRules resized(SurfaceRules rules, QSize from, QSize to);

/// For SurfaceRules: full at `radius` inside the selection, and next to nothing at its rim.
PixelMap<quint8> featheringOf(const PixelMask& selection, int radius);

} // namespace skinsmith
