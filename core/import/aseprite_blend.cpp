#include "core/import/aseprite_blend.h"

#include "core/base/text.h"

#include <array>

namespace skinsmith {

namespace {

struct AsepriteBlendMode {
    const char* name;
    /// Of one channel; null for a mode that is not supported.
    int (*mix)(int backdrop, int source) = nullptr;
};

constexpr int screened(int one, int other) {
    return one + other - timesLevel(one, other);
}

constexpr int hardLit(int lit, int light) {
    return light < 128 ? timesLevel(lit, 2 * light) : screened(lit, (2 * light) - 255);
}

constexpr auto blendModes = std::to_array<AsepriteBlendMode>({
    {"Normal", [](int /*backdrop*/, int source) { return source; }},
    {"Multiply", timesLevel},
    {"Screen", screened},
    {"Overlay", [](int backdrop, int source) { return hardLit(source, backdrop); }},
    {"Darken", [](int backdrop, int source) { return std::min(backdrop, source); }},
    {"Lighten", [](int backdrop, int source) { return std::max(backdrop, source); }},
    {"Color Dodge"},
    {"Color Burn"},
    {"Hard Light", hardLit},
    {"Soft Light"},
    {"Difference", [](int backdrop, int source) { return qAbs(backdrop - source); }},
    {"Exclusion"},
    {"Hue"},
    {"Saturation"},
    {"Color"},
    {"Luminosity"},
    {"Addition", [](int backdrop, int source) { return std::min(255, backdrop + source); }},
    {"Subtract", [](int backdrop, int source) { return std::max(0, backdrop - source); }},
    {"Divide"},
});

} // namespace

QString blendModeName(int mode) {
    return mode < std::ssize(blendModes) ? blendModes.at(mode).name : toText(mode);
}

bool isBlendModeSupported(int mode) {
    return mode < std::ssize(blendModes) && blendModes.at(mode).mix != nullptr;
}

QRgb blended(QRgb backdrop, QRgb source, int opacity, int mode) {
    const int over = timesLevel(qAlpha(source), opacity);
    const int under = qAlpha(backdrop);
    const int alpha = screened(over, under);
    if (over == 0) {
        return backdrop;
    }
    const auto level = [&](int (*channel)(QRgb)) {
        // Where there is nothing to blend with, the source shows as it is.
        const int mixed =
            channel(source) +
            ((blendModes.at(mode).mix(channel(backdrop), channel(source)) - channel(source)) * under / 255);
        return channel(backdrop) + ((mixed - channel(backdrop)) * over / alpha);
    };
    return qRgba(level(qRed), level(qGreen), level(qBlue), alpha);
}

} // namespace skinsmith
