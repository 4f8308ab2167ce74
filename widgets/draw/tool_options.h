#pragma once

#include "core/edit/shapes.h"
#include "core/support/names.h"
#include "widgets/common/observable.h"

class QSettings;

namespace skinsmith {

enum class Tool {
    Hand,
    Move,
    Pencil,
    Brush,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Ellipse,
    ReplaceColour,
    Picker,
    Marquee,
    Lasso,
    Wand
};

/// Which frames a move, a recolouring or a paste changes.
enum class Scope { SelectedFrames, Clip, Skin };

enum class Confinement { None, SafeBounds, Mouth };

struct ToolOptions {
    static constexpr int largestNib = 64;

    /// The hand, so that looking at a skin cannot change it.
    Tool tool = Tool::Hand;
    int size = 1;
    int brushSize = 12;
    int flowPercent = 100;
    Nib::Shape shape = Nib::Shape::Round;
    bool pixelPerfect = true;
    bool filled = false;
    int tolerance = 0;
    bool contiguous = true;
    bool smooth = false;
    Scope scope = Scope::SelectedFrames;
    Confinement confinement = Confinement::None;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    bool wraps = false;
    bool showsPreview = true;

    bool operator==(const ToolOptions&) const = default;

    int& nibSize() { return tool == Tool::Brush ? brushSize : size; }
    int nibSize() const { return tool == Tool::Brush ? brushSize : size; }
    bool hasNib() const;
    bool selects() const { return tool == Tool::Marquee || tool == Tool::Lasso || tool == Tool::Wand; }
};

struct Colours {
    static constexpr int mostRecent = 12;

    QRgb primary = 0xffe8863a;
    QRgb secondary = 0;
    /// The latest first.
    QList<QRgb> recent;
    /// An imported one; when it is empty, the skin's own is shown.
    QList<QRgb> palette;

    bool operator==(const Colours&) const = default;
};

/// The tool, the scope and the aids are not kept: each start is with the hand, on one frame.
void loadDrawing(const QSettings& settings, ToolOptions& options, Colours& colours);
void saveDrawing(QSettings& settings, const ToolOptions& options, const Colours& colours);

} // namespace skinsmith
