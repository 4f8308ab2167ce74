#include "core/formats/aseprite/aseprite_blend.h"

#include "core/image/pixels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skinsmith {

namespace {

constexpr int screened(int one, int other) {
    return one + other - timesLevel(one, other);
}

constexpr int hardLit(int lit, int light) {
    return light < 128 ? timesLevel(lit, 2 * light) : screened(lit, (2 * light) - 255);
}

constexpr int dividedLevel(int level, int by) {
    if (level == 0) {
        return 0;
    }
    return level >= by ? 255 : ((level * 255) + (by / 2)) / by;
}

int softLit(int backdrop, int source) {
    const double lit = backdrop / 255.0;
    const double light = source / 255.0;
    const double brightest = lit <= 0.25 ? ((((16 * lit) - 12) * lit) + 4) * lit : std::sqrt(lit);
    return qRound(255 * (lit + (((2 * light) - 1) * (light <= 0.5 ? lit * (1 - lit) : brightest - lit))));
}

template <auto Mix>
QRgb byChannel(QRgb backdrop, QRgb source) {
    return qRgb(Mix(qRed(backdrop), qRed(source)), Mix(qGreen(backdrop), qGreen(source)),
                Mix(qBlue(backdrop), qBlue(source)));
}

/// Red, green and blue from 0 to 1.
using UnitColour = std::array<double, 3>;

UnitColour unitColourOf(QRgb colour) {
    return {qRed(colour) / 255.0, qGreen(colour) / 255.0, qBlue(colour) / 255.0};
}

double luminosityOf(const UnitColour& colour) {
    return (0.3 * colour[0]) + (0.59 * colour[1]) + (0.11 * colour[2]);
}

QRgb withLuminosityOf(QRgb model, UnitColour colour) {
    const double shift = luminosityOf(unitColourOf(model)) - luminosityOf(colour);
    std::ranges::for_each(colour, [=](double& level) { level += shift; });
    const double grey = luminosityOf(colour);
    const auto [lowest, highest] = std::ranges::minmax(colour);
    const auto clipped = [=, low = lowest, high = highest](double level) {
        if (low < 0 && grey > low) {
            level = grey + ((level - grey) * grey / (grey - low));
        }
        if (high > 1 && high > grey) {
            level = grey + ((level - grey) * (1 - grey) / (high - grey));
        }
        return std::clamp(static_cast<int>(255 * level), 0, 255);
    };
    return qRgb(clipped(colour[0]), clipped(colour[1]), clipped(colour[2]));
}

/// Among equal channels Aseprite can take one for two ranks and leave another as it was. That shows in its
/// pictures, so the ties fall here as they do there.
size_t middleChannelOf(const UnitColour& colour) {
    const auto [red, green, blue] = colour;
    if ((red > green) == (green > blue)) {
        return 1;
    }
    return (red > green ? red > blue : blue > red) ? 2 : 0;
}

UnitColour withSaturationOf(QRgb model, UnitColour colour) {
    const auto [palest, fullest] = std::ranges::minmax(unitColourOf(model));
    double& low = *std::min_element(colour.rbegin(), colour.rend());
    double& middle = colour.at(middleChannelOf(colour));
    double& high = *std::max_element(colour.rbegin(), colour.rend());
    const bool isGrey = high <= low;
    middle = isGrey ? 0 : (middle - low) * (fullest - palest) / (high - low);
    high = isGrey ? 0 : fullest - palest;
    low = 0;
    return colour;
}

struct AsepriteBlendMode {
    const char* name;
    /// Of two solid colours.
    QRgb (*mix)(QRgb backdrop, QRgb source);
};

constexpr std::array<AsepriteBlendMode, asepriteBlendModeCount> asepriteBlendModes{{
    {"normal", [](QRgb /*backdrop*/, QRgb source) { return source; }},
    {"multiply", byChannel<timesLevel>},
    {"screen", byChannel<screened>},
    {"overlay", byChannel<[](int under, int over) { return hardLit(over, under); }>},
    {"darken", byChannel<[](int under, int over) { return std::min(under, over); }>},
    {"lighten", byChannel<[](int under, int over) { return std::max(under, over); }>},
    {"color_dodge", byChannel<[](int under, int over) { return dividedLevel(under, 255 - over); }>},
    {"color_burn", byChannel<[](int under, int over) { return 255 - dividedLevel(255 - under, over); }>},
    {"hard_light", byChannel<hardLit>},
    {"soft_light", byChannel<softLit>},
    {"difference", byChannel<[](int under, int over) { return qAbs(under - over); }>},
    {"exclusion",
     byChannel<[](int under, int over) { return under + over - (2 * timesLevel(under, over)); }>},
    {"hsl_hue",
     [](QRgb under, QRgb over) {
         return withLuminosityOf(under, withSaturationOf(under, unitColourOf(over)));
     }},
    {"hsl_saturation",
     [](QRgb under, QRgb over) {
         return withLuminosityOf(under, withSaturationOf(over, unitColourOf(under)));
     }},
    {"hsl_color", [](QRgb under, QRgb over) { return withLuminosityOf(under, unitColourOf(over)); }},
    {"hsl_luminosity", [](QRgb under, QRgb over) { return withLuminosityOf(over, unitColourOf(under)); }},
    {"addition", byChannel<[](int under, int over) { return std::min(255, under + over); }>},
    {"subtract", byChannel<[](int under, int over) { return std::max(0, under - over); }>},
    {"divide", byChannel<dividedLevel>},
}};

} // namespace

QString blendModeName(int mode) {
    return asepriteBlendModes.at(mode).name;
}

std::optional<int> blendModeNamed(const QString& name) {
    for (int mode = 0; mode < asepriteBlendModeCount; ++mode) {
        if (name == QLatin1String(asepriteBlendModes.at(mode).name)) {
            return mode;
        }
    }
    return std::nullopt;
}

QRgb blended(QRgb backdrop, QRgb source, int opacity, int mode) {
    const int over = timesLevel(qAlpha(source), opacity);
    const int under = qAlpha(backdrop);
    if (over == 0 || under == 0) {
        return over == 0 ? backdrop : qRgba(qRed(source), qGreen(source), qBlue(source), over);
    }
    const int alpha = screened(over, under);
    const QRgb mixed = asepriteBlendModes.at(mode).mix(backdrop, source);
    const auto toward = [](int from, int to, int share) {
        return to < from ? from - timesLevel(from - to, share) : from + timesLevel(to - from, share);
    };
    const auto level = [&](int (*channel)(QRgb)) {
        const auto laidOver = [&](QRgb colour) {
            return channel(backdrop) + ((channel(colour) - channel(backdrop)) * over / alpha);
        };
        // The less backdrop there is to blend with, the more the source shows as it is.
        return toward(toward(laidOver(source), laidOver(mixed), under), laidOver(mixed),
                      timesLevel(under, over));
    };
    return qRgba(level(qRed), level(qGreen), level(qBlue), alpha);
}

void blendOnto(QImage& backdrop, const QImage& source, QPoint corner, int opacity, int mode) {
    const QRect area = source.rect().translated(corner) & backdrop.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::span<QRgb> under = writableRowOf(backdrop, y).subspan(area.left(), area.width());
        std::ranges::transform(under, rowOf(source, y - corner.y()).subspan(area.left() - corner.x()),
                               under.begin(),
                               [=](QRgb one, QRgb other) { return blended(one, other, opacity, mode); });
    }
}

} // namespace skinsmith
