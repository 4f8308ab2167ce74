#include "core/puppet/squint.h"

#include "core/image/pixels.h"
#include "core/model/weighting.h"

#include <QtMath>

namespace skinsmith {
namespace {

/// The levels at which a column's brow, eye and cheek start and end.
using Levels = std::array<double, 4>;

double levelBefore(double level, const Levels& drawn, const Levels& pressed) {
    for (size_t band = 0; band + 1 < pressed.size(); ++band) {
        if (level >= pressed[band] && level < pressed[band + 1]) {
            return std::lerp(drawn[band], drawn[band + 1],
                             (level - pressed[band]) / (pressed[band + 1] - pressed[band]));
        }
    }
    return level;
}

/// The mean of a column between two levels, or nothing if any of that is not opaque.
std::optional<QRgb> meanOfColumn(const QImage& drawing, int x, double from, double to) {
    constexpr int samples = 8;
    std::array<int, 3> sum{};
    for (int index = 0; index < samples; ++index) {
        const QPoint point(x, qFloor(std::lerp(from, to, (index + 0.5) / samples)));
        if (!drawing.valid(point) || qAlpha(pixelOf(drawing, point)) < solidAlpha) {
            return std::nullopt;
        }
        const QRgb pixel = pixelOf(drawing, point);
        sum = {sum[0] + qRed(pixel), sum[1] + qGreen(pixel), sum[2] + qBlue(pixel)};
    }
    return qRgb(sum[0] / samples, sum[1] / samples, sum[2] / samples);
}

} // namespace

Cel squinted(const QImage& drawing, const QRectF& box, const Squint& squint, Texture texture) {
    const double beside = (0.3 * box.width()) + 1;
    const double beyond = (0.3 * box.height()) + 2;
    const QRect area = box.adjusted(-beside, -beyond, beside, beyond).toAlignedRect() & drawing.rect();
    const Levels drawn{box.top() - beyond, box.top(), box.bottom(), box.bottom() + beyond};
    QImage picture = blankImage(area.size());
    for (int x = area.left(); x <= area.right(); ++x) {
        const double aside = x + 0.5 - box.center().x();
        const double across = std::clamp(2 * aside / box.width(), -1.0, 1.0);
        const double grip = 1 - easedShare(0.45 * box.width(), (box.width() / 2) + beside, std::abs(aside));
        const double drop = squint.sag * (0.5 - (across * across));
        const double top = squint.top + drop + (squint.slope * across / 2);
        const Levels pressed{drawn[0], box.top() + (grip * top * box.height()),
                             box.bottom() - (grip * (1 - squint.bottom - drop) * box.height()), drawn[3]};
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const double middle = levelBefore(y + 0.5, drawn, pressed);
            const double step = levelBefore(y + 1, drawn, pressed) - levelBefore(y, drawn, pressed);
            const double reach = texture == Texture::Painted ? std::max(1.0, step) / 2 : 0;
            const std::optional<QRgb> colour = meanOfColumn(drawing, x, middle - reach, middle + reach);
            if (colour && qAlpha(pixelOf(drawing, {x, y})) >= solidAlpha) {
                picture.setPixel(QPoint(x, y) - area.topLeft(), *colour);
            }
        }
    }
    return Cel::cropped(picture, area.topLeft());
}

} // namespace skinsmith
