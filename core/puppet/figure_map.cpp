#include "core/puppet/figure_map.h"

#include "core/base/median.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"

namespace skinsmith {

namespace {

constexpr double mapSide = 224;

/// The edge between two colours, or how much darker a line is than both its sides.
float contrastAt(const QImage& pixels, QPoint point) {
    const auto colourAt = [&](QPoint other) {
        const bool isSolid = pixels.valid(other) && qAlpha(pixelOf(pixels, other)) >= solidAlpha;
        return pixelOf(pixels, isSolid ? other : point);
    };
    int most = 0;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, -1)}) {
        const int sides = std::min(qGray(colourAt(point + (3 * step))), qGray(colourAt(point - (3 * step))));
        most = std::max({most, colourGap(colourAt(point + step), colourAt(point - step)),
                         2 * (sides - qGray(colourAt(point)))});
    }
    return static_cast<float>(most);
}

} // namespace

FigureMap::FigureMap(const QImage& drawing)
    : pitch(std::max(drawing.width(), drawing.height()) / mapSide),
      pixels(resampled(drawing, 1 / pitch, {}, (drawing.size() / pitch) + QSize(1, 1), Texture::Painted)),
      // A thin stroke is only half there at this size.
      shape(pixels.size(),
            [this](QPoint point) { return qAlpha(pixelOf(pixels, point)) >= solidAlpha * 3 / 4; }),
      depth(depthIn(shape)),
      lines(pixels.size(), [this](QPoint point) { return shape[point] ? contrastAt(pixels, point) : 0; }),
      bounds(boundsOf(shape)),
      area(areaOf(shape)) {
    // In busy art, a line has to stand out from the texture. In smooth art, a crease is enough.
    constexpr float faintestLine = 36;
    QList<float> inside{0};
    shape.forEach([&](QPoint point) {
        if (depth[point] > 3) {
            inside.append(lines[point]);
        }
    });
    const float plain = faintestLine + (1.6F * static_cast<float>(medianOf(inside)));
    lines.forEach(
        [&](QPoint point) { lines[point] = std::clamp((1.5F * lines[point] / plain) - 0.5F, 0.0F, 1.0F); });
}

PixelMask cellsOf(const Cel& cel, const FigureMap& figure) {
    const QImage& pixels = cel.image.pixels();
    return {figure.shape.size(), [&](QPoint cell) {
                const QPoint point = figure.toDrawing(cell + QPointF(0.5, 0.5)).toPoint() - cel.corner;
                return pixels.valid(point) && qAlpha(pixelOf(pixels, point)) >= solidAlpha;
            }};
}

PartRegion FigureMap::regionOf(const PixelMask& cells) const {
    return {pitch, grownBy(cells, 3, [this](QPoint /*from*/, QPoint to) { return !shape[to]; })};
}

} // namespace skinsmith
