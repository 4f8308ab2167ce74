#include "widgets/draw/tool_options.h"

#include <QColor>
#include <QSettings>

namespace skinsmith {

namespace {

template <typename Options, typename Visit>
void forEachStoredToolOption(Options& options, const Visit& visit) {
    visit("draw/size", options.size);
    visit("draw/brushSize", options.brushSize);
    visit("draw/flow", options.flowPercent);
    visit("draw/hardness", options.hardnessPercent);
    visit("draw/eraserHardness", options.eraserHardnessPercent);
    visit("draw/eraserOpacity", options.eraserOpacityPercent);
    visit("draw/smoothing", options.smoothing);
    visit("draw/warpSize", options.warpSize);
    visit("draw/fillGap", options.fillGap);
    visit("draw/fillUnderLines", options.fillsUnderLines);
    visit("draw/pixelPerfect", options.pixelPerfect);
    visit("draw/tolerance", options.fillTolerance);
    visit("draw/replaceTolerance", options.replaceTolerance);
    visit("draw/wandTolerance", options.wandTolerance);
    visit("draw/contiguous", options.contiguous);
    visit("draw/preview", options.showsPreview);
}

QList<QRgb> coloursNamed(const QStringList& names) {
    QList<QRgb> colours;
    for (const QString& name : names) {
        if (const QColor colour(name); colour.isValid()) {
            colours.append(colour.rgba());
        }
    }
    return colours;
}

QStringList namesOfColours(const QList<QRgb>& colours) {
    QStringList names;
    for (const QRgb colour : colours) {
        names.append(QColor::fromRgba(colour).name(QColor::HexArgb));
    }
    return names;
}

} // namespace

int ToolOptions::* ToolOptions::toleranceMember() const {
    if (tool == Tool::Wand) {
        return &ToolOptions::wandTolerance;
    }
    return tool == Tool::ReplaceColour ? &ToolOptions::replaceTolerance : &ToolOptions::fillTolerance;
}

int ToolOptions::* ToolOptions::sizeMember() const {
    if (tool == Tool::Warp) {
        return &ToolOptions::warpSize;
    }
    return brushes() ? &ToolOptions::brushSize : &ToolOptions::size;
}

bool ToolOptions::hasNib() const {
    using enum Tool;
    return tool == Pencil || brushes() || tool == Eraser || tool == Line || tool == Rectangle ||
           tool == Ellipse || tool == Warp;
}

void loadDrawing(const QSettings& settings, ToolOptions& options, Colours& colours) {
    // Release 0.1.0 stored one tolerance for all three tools.
    options.replaceTolerance = options.wandTolerance = settings.value("draw/tolerance").toInt();
    forEachStoredToolOption(options, [&]<typename Type>(const char* key, Type& value) {
        value = settings.value(key, value).template value<Type>();
    });
    options.size = std::clamp(options.size, 1, ToolOptions::largestNib);
    options.brushSize = std::clamp(options.brushSize, 1, ToolOptions::largestNib);
    options.flowPercent = std::clamp(options.flowPercent, 1, 100);
    options.warpSize = std::clamp(options.warpSize, 1, ToolOptions::largestNib);
    options.hardnessPercent = std::clamp(options.hardnessPercent, 0, 100);
    options.eraserHardnessPercent = std::clamp(options.eraserHardnessPercent, 0, 100);
    options.eraserOpacityPercent = std::clamp(options.eraserOpacityPercent, 1, 100);
    options.smoothing = std::clamp(options.smoothing, 0, ToolOptions::mostSmoothing);
    options.fillGap = std::clamp(options.fillGap, 0, ToolOptions::widestGap);
    for (int* tolerance : {&options.fillTolerance, &options.replaceTolerance, &options.wandTolerance}) {
        *tolerance = std::clamp(*tolerance, 0, 255);
    }
    const QList<QRgb> two = coloursNamed(settings.value("draw/colours").toStringList());
    colours.primary = two.value(0, colours.primary);
    colours.secondary = two.value(1, colours.secondary);
    colours.recent = coloursNamed(settings.value("draw/recent").toStringList()).mid(0, Colours::mostRecent);
    colours.palette = coloursNamed(settings.value("draw/palette").toStringList());
}

void saveDrawing(QSettings& settings, const ToolOptions& options, const Colours& colours) {
    forEachStoredToolOption(options,
                            [&](const char* key, const auto& value) { settings.setValue(key, value); });
    settings.setValue("draw/colours", namesOfColours({colours.primary, colours.secondary}));
    settings.setValue("draw/recent", namesOfColours(colours.recent));
    settings.setValue("draw/palette", namesOfColours(colours.palette));
}

} // namespace skinsmith
