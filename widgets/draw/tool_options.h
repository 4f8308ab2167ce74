#pragma once

#include "core/base/names.h"
#include "core/edit/shapes.h"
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
    Wand,
    Gradient,
    Warp,
    Heal,
    Clone,
    EllipseMarquee,
    Polygon
};

/// Which frames a move, a recolouring or a paste changes.
enum class Scope { SelectedFrames, Clip, Skin };

enum class Confinement { None, SafeBounds, Mouth };

struct ToolOptions {
    static constexpr int largestNib = 256;
    static constexpr int mostSmoothing = 30;
    static constexpr int widestGap = 12;

    /// The hand, so that looking at a skin cannot change it.
    Tool tool = Tool::Hand;
    int size = 1;
    int brushSize = 12;
    int flowPercent = 100;
    int hardnessPercent = 33;
    int eraserHardnessPercent = 100;
    int eraserOpacityPercent = 100;
    /// How many of the pointer's latest places a stroke is averaged over, besides the present one.
    int smoothing = 0;
    int warpSize = 60;
    bool paintsBehind = false;
    bool dithers = false;
    bool paintsSelectedFrames = false;
    Nib::Shape shape = Nib::Shape::Round;
    bool pixelPerfect = true;
    bool filled = false;
    int fillTolerance = 0;
    int replaceTolerance = 0;
    int wandTolerance = 0;
    bool contiguous = true;
    int fillGap = 0;
    bool fillsUnderLines = false;
    /// The layer whose lines a fill goes by: 0 for the active one, or everyLayerId.
    int fillSource = 0;
    static constexpr int everyLayerId = -1;
    /// Like the scope, it is switched off whenever the options bar stops showing it.
    bool takesAllLayers = false;
    bool smooth = false;
    /// It goes back to the selected frames whenever the options bar stops showing it.
    Scope scope = Scope::SelectedFrames;
    Confinement confinement = Confinement::None;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    bool wraps = false;
    bool showsPreview = true;

    bool operator==(const ToolOptions&) const = default;

    int& nibSize() { return this->*sizeMember(); }
    int nibSize() const { return this->*sizeMember(); }
    /// The present tool's.
    int& tolerance() { return this->*toleranceMember(); }
    int tolerance() const { return this->*toleranceMember(); }
    bool hasNib() const;
    bool hasScope() const {
        return selects() || tool == Tool::Move || tool == Tool::ReplaceColour || tool == Tool::Warp;
    }
    bool selects() const {
        using enum Tool;
        return tool == Marquee || tool == EllipseMarquee || tool == Lasso || tool == Polygon || tool == Wand;
    }
    /// Whether it leaves the soft brush's line.
    bool brushes() const { return tool == Tool::Brush || tool == Tool::Heal || tool == Tool::Clone; }

private:
    int ToolOptions::* toleranceMember() const;
    int ToolOptions::* sizeMember() const;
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

/// The tool, the scope and the aids are not stored, so that a stray click after a start cannot change the
/// art.
void loadDrawing(const QSettings& settings, ToolOptions& options, Colours& colours);
void saveDrawing(QSettings& settings, const ToolOptions& options, const Colours& colours);

} // namespace skinsmith
