#pragma once

#include "core/contracts/rule.h"
#include "core/review/standing.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace skinsmith {

/// The one-colour drawings in resources/icons.
enum class Glyph {
    Add,
    AlphaLock,
    Approved,
    Behind,
    Brush,
    Carry,
    Catalog,
    ChevronDown,
    ChevronRight,
    Clipped,
    Clock,
    Clone,
    Close,
    Comment,
    Compare,
    ContactSheet,
    Copy,
    Delete,
    Dither,
    Duplicate,
    Ellipse,
    EllipseMarquee,
    Eraser,
    Error,
    Export,
    Fill,
    FirstFrame,
    FlipAcross,
    FlipDown,
    Frame,
    Gallery,
    Gradient,
    Group,
    Guides,
    Hand,
    Heal,
    Hidden,
    Import,
    Lasso,
    LastFrame,
    Layers,
    Line,
    Link,
    Locked,
    Loop,
    Lower,
    Marquee,
    MirrorAcross,
    MirrorDown,
    Move,
    NeedsChanges,
    NextFrame,
    Note,
    OnionSkin,
    Open,
    Passed,
    Pause,
    Pencil,
    Picker,
    Pin,
    Pivot,
    PixelGrid,
    Play,
    PlayAll,
    Polygon,
    Preview,
    PreviousFrame,
    Raise,
    Rectangle,
    Redo,
    ReducedMotion,
    Reload,
    ReplaceColour,
    Review,
    RotateLeft,
    RotateRight,
    Save,
    Search,
    Stage,
    Swap,
    Terminal,
    Traces,
    Undo,
    Unlocked,
    Unreviewed,
    Visible,
    Waived,
    Wand,
    Warning,
    Warp,
    Wrap,
    ZoomFit,
    ZoomIn,
    ZoomOut,
};

/// Cached, for each thread.
QImage renderGlyph(Glyph glyph, int pixels, const QColor& colour);

/// Draws in whole device pixels, in the middle of `box`.
void drawGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& colour);

/// Each severity has a shape as well as a colour. Off stands for "passed".
Glyph glyphOf(Severity severity);
QColor colourOf(Severity severity, bool onDark);
Glyph glyphOf(Standing standing);
QColor colourOf(Standing standing, bool onDark);
void drawSeverityMark(QPainter& painter, const QRectF& box, Severity severity, bool onDark);

} // namespace skinsmith
