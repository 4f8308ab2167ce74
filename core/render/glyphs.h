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
    Approved,
    Brush,
    Catalog,
    ChevronDown,
    ChevronRight,
    Clock,
    Close,
    Comment,
    Compare,
    ContactSheet,
    Copy,
    Delete,
    Duplicate,
    Ellipse,
    Eraser,
    Error,
    Export,
    Fill,
    FirstFrame,
    FlipAcross,
    FlipDown,
    Frame,
    Gallery,
    Guides,
    Hand,
    Import,
    Lasso,
    LastFrame,
    Line,
    Link,
    Loop,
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
    PixelGrid,
    Play,
    PlayAll,
    Preview,
    PreviousFrame,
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
    Unreviewed,
    Waived,
    Wand,
    Warning,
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
/// The same on a plain ground, for marks that lie over art.
void drawSeverityBadge(QPainter& painter, const QRectF& box, Severity severity, bool dark);

} // namespace skinsmith
