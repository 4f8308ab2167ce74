#include "widgets/canvas/canvas_options.h"

#include <QSettings>

namespace skinsmith {
namespace {

constexpr Names<Backdrop, 4> backdropNames{{{Backdrop::Checker, "checker"},
                                            {Backdrop::Light, "light"},
                                            {Backdrop::Dark, "dark"},
                                            {Backdrop::Custom, "custom"}}};

constexpr Names<OnionStyle, 3> onionStyleNames{
    {{OnionStyle::Under, "under"}, {OnionStyle::Over, "over"}, {OnionStyle::Outlines, "outlines"}}};

/// The one list of plain values, for both directions.
template <typename Options, typename Visit>
void forEachStoredOption(Options& options, const Visit& visit) {
    visit("canvas/pixelGrid", options.pixelGrid);
    visit("guides/shown", options.guides.shown);
    visit("guides/safeBounds", options.guides.safeBounds);
    visit("guides/baseline", options.guides.baseline);
    visit("guides/anchor", options.guides.anchor);
    visit("guides/heightBand", options.guides.heightBand);
    visit("guides/contactPoints", options.guides.contactPoints);
    visit("onion/enabled", options.onion.enabled);
    visit("onion/before", options.onion.before);
    visit("onion/after", options.onion.after);
    visit("onion/opacity", options.onion.opacity);
    visit("onion/wraps", options.onion.wraps);
}

} // namespace

CanvasOptions loadCanvasOptions(const QSettings& settings) {
    CanvasOptions options;
    forEachStoredOption(options, [&]<typename Type>(const char* key, Type& value) {
        value = settings.value(key, value).template value<Type>();
    });
    options.backdrop =
        valueNamed(settings.value("canvas/backdrop").toString(), backdropNames).value_or(options.backdrop);
    if (const QColor custom(settings.value("canvas/customBackdrop").toString()); custom.isValid()) {
        options.customBackdrop = custom;
    }
    options.onion.style =
        valueNamed(settings.value("onion/style").toString(), onionStyleNames).value_or(options.onion.style);
    options.onion.before = std::clamp(options.onion.before, 0, OnionSettings::mostGhosts);
    options.onion.after = std::clamp(options.onion.after, 0, OnionSettings::mostGhosts);
    options.onion.opacity = std::clamp(options.onion.opacity, 0.05, 1.0);
    return options;
}

void saveCanvasOptions(QSettings& settings, const CanvasOptions& options) {
    forEachStoredOption(options, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    settings.setValue("onion/style", nameOf(options.onion.style, onionStyleNames));
    settings.setValue("canvas/backdrop", nameOf(options.backdrop, backdropNames));
    settings.setValue("canvas/customBackdrop", options.customBackdrop.name());
}

} // namespace skinsmith
