#pragma once

#include "core/model/rule.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace skinsmith {

/// The one-colour drawings in resources/icons.
enum class Glyph {
    Catalog,
    ChevronDown,
    ChevronRight,
    Clock,
    Close,
    ContactSheet,
    Copy,
    Error,
    Export,
    FirstFrame,
    Frame,
    Guides,
    LastFrame,
    Loop,
    NextFrame,
    Note,
    OnionSkin,
    Open,
    Passed,
    Pause,
    Pin,
    PixelGrid,
    Play,
    PlayAll,
    PreviousFrame,
    ReducedMotion,
    Reload,
    Save,
    Search,
    Stage,
    Terminal,
    Warning,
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
void drawSeverityMark(QPainter& painter, const QRectF& box, Severity severity, bool onDark);
/// The same on a plain ground, for marks that lie over art.
void drawSeverityBadge(QPainter& painter, const QRectF& box, Severity severity, bool dark);

} // namespace skinsmith
