#include "core/edit/effects.h"

#include "core/image/pixels.h"

#include <QColor>
#include <QLineF>

namespace skinsmith {

namespace {

template <typename Change>
QImage changedWhereAllowed(const QImage& pixels, const SurfaceRules& rules, const Change& change) {
    QImage result = pixels.copy();
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; QRgb & pixel : writableRowOf(result, y)) {
            if (rules.allows(x, y)) {
                pixel = rules.softened(pixel, change(pixel, x, y), {x, y});
            }
            ++x;
        }
    }
    return result;
}

/// From 0 to 1. It fades at the range's ends, so that a soft edge between two colours stays soft.
double shareInRange(QRgb pixel, const ColourShift& shift) {
    if (!shift.onlyHue) {
        return 1;
    }
    constexpr double fadeDegrees = 15;
    // A colour whose channels differ by less is nearly grey, and its hue is mostly noise.
    constexpr double fullChroma = 24;
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    const double away = std::abs(std::remainder(QColor(pixel).hslHue() - *shift.onlyHue, 360));
    return std::clamp(1 - ((away - shift.hueReach) / fadeDegrees), 0.0, 1.0) *
           std::clamp((2 * (most - least) / fullChroma) - 1, 0.0, 1.0);
}

} // namespace

QImage colourShifted(const QImage& pixels, const ColourShift& shift, const SurfaceRules& rules) {
    if (shift.hueDegrees == 0 && shift.saturation == 0 && shift.brightness == 0) {
        return pixels;
    }
    const auto shifted = [&](QRgb pixel) {
        const QColor colour = QColor(pixel).toHsl();
        const float brightness = static_cast<float>(shift.brightness) / 100;
        const float hue = std::fmod(
            std::max(0.0F, colour.hslHueF()) + 1 + (static_cast<float>(shift.hueDegrees) / 360), 1.0F);
        const float saturation =
            std::min(1.0F, colour.hslSaturationF() * (1 + (static_cast<float>(shift.saturation) / 100)));
        const float lightness =
            std::lerp(colour.lightnessF(), brightness > 0 ? 1.0F : 0.0F, std::abs(brightness));
        return withAlphaOf(QColor::fromHslF(hue, saturation, lightness).rgb(), qAlpha(pixel));
    };
    // Art has long runs of one colour.
    std::pair<QRgb, QRgb> last;
    return changedWhereAllowed(pixels, rules, [&](QRgb pixel, int /*x*/, int /*y*/) {
        if (pixel != last.first) {
            last = {pixel,
                    qAlpha(pixel) == 0 ? pixel : mixOf(pixel, shifted(pixel), shareInRange(pixel, shift))};
        }
        return last.second;
    });
}

QImage outlined(const QImage& pixels, QRgb colour, int width, const SurfaceRules& rules) {
    Surface surface(pixels, rules, {DrawInk::Kind::Behind, colour});
    const auto alphaAt = [&](int x, int y) { return pixels.valid(x, y) ? qAlpha(rowOf(pixels, y)[x]) : 0; };
    const auto ring = [&](int x, int y) {
        for (int down = -width - 1; down <= width + 1; ++down) {
            for (int across = -width - 1; across <= width + 1; ++across) {
                // A pixel that is partly covered has the art's edge within it.
                const double distance = std::sqrt((across * across) + (down * down));
                const double inward =
                    rules.hardEdges ? width + 0.75 - distance : width + (alphaAt(x, y) / 255.0) - distance;
                surface.put({x + across, y + down}, qRound(255 * std::clamp(inward, 0.0, 1.0)));
            }
        }
    };
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const bool isEdge = std::min({alphaAt(x - 1, y), alphaAt(x + 1, y), alphaAt(x, y - 1),
                                          alphaAt(x, y + 1)}) < solidAlpha;
            if (alphaAt(x, y) >= solidAlpha && isEdge) {
                ring(x, y);
            }
        }
    }
    return surface.pixels();
}

QImage withGradient(const QImage& pixels, const QLineF& line, QRgb from, QRgb to, const SurfaceRules& rules) {
    const QPointF along = (line.p2() - line.p1()) / std::max(1.0, line.length() * line.length());
    std::array<QRgb, 256> ramp{};
    for (size_t level = 0; level < ramp.size(); ++level) {
        ramp.at(level) = mixOf(from, to, static_cast<double>(level) / 255);
    }
    return changedWhereAllowed(pixels, rules, [&](QRgb pixel, int x, int y) {
        const int level = qRound(
            255 * std::clamp(QPointF::dotProduct(QPointF(x + 0.5, y + 0.5) - line.p1(), along), 0.0, 1.0));
        const QRgb mixed = ramp.at(rules.dithers ? dithered(level, x, y) : level);
        const QRgb colour = rules.hardEdges ? hardened(mixed) : mixed;
        return qAlpha(colour) == 0
                   ? pixel
                   : DrawInk{rules.keepsAlpha ? DrawInk::Kind::Tint : DrawInk::Kind::Paint, colour}.on(pixel,
                                                                                                       255);
    });
}

} // namespace skinsmith
