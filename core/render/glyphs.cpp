#include "core/render/glyphs.h"

#include <QHash>
#include <QPainter>
#include <QSvgRenderer>

namespace skinsmith {
namespace {

constexpr auto glyphFiles = std::to_array<Named<Glyph>>({
    {Glyph::Add, "add"},
    {Glyph::AlphaLock, "alpha-lock"},
    {Glyph::Approved, "approved"},
    {Glyph::Behind, "behind"},
    {Glyph::Brush, "brush"},
    {Glyph::Carry, "carry"},
    {Glyph::Catalog, "catalog"},
    {Glyph::ChevronDown, "chevron-down"},
    {Glyph::ChevronRight, "chevron-right"},
    {Glyph::Clipped, "clipped"},
    {Glyph::Clock, "clock"},
    {Glyph::Clone, "clone"},
    {Glyph::Close, "close"},
    {Glyph::Comment, "comment"},
    {Glyph::Compare, "compare"},
    {Glyph::ContactSheet, "contact-sheet"},
    {Glyph::Copy, "copy"},
    {Glyph::Delete, "delete"},
    {Glyph::Dither, "dither"},
    {Glyph::Duplicate, "duplicate"},
    {Glyph::Ellipse, "ellipse"},
    {Glyph::EllipseMarquee, "ellipse-marquee"},
    {Glyph::Eraser, "eraser"},
    {Glyph::Error, "error"},
    {Glyph::Export, "export"},
    {Glyph::Fill, "fill"},
    {Glyph::FirstFrame, "first-frame"},
    {Glyph::FlipAcross, "flip-across"},
    {Glyph::FlipDown, "flip-down"},
    {Glyph::Frame, "frame"},
    {Glyph::Gallery, "gallery"},
    {Glyph::Gradient, "gradient"},
    {Glyph::Group, "group"},
    {Glyph::Guides, "guides"},
    {Glyph::Hand, "hand"},
    {Glyph::Heal, "heal"},
    {Glyph::Hidden, "hidden"},
    {Glyph::Import, "import"},
    {Glyph::Lasso, "lasso"},
    {Glyph::LastFrame, "last-frame"},
    {Glyph::Layers, "layers"},
    {Glyph::Line, "line"},
    {Glyph::Link, "link"},
    {Glyph::Locked, "locked"},
    {Glyph::Loop, "loop"},
    {Glyph::Lower, "lower"},
    {Glyph::Marquee, "marquee"},
    {Glyph::MirrorAcross, "mirror-across"},
    {Glyph::MirrorDown, "mirror-down"},
    {Glyph::Move, "move"},
    {Glyph::NeedsChanges, "needs-changes"},
    {Glyph::NextFrame, "next-frame"},
    {Glyph::Note, "note"},
    {Glyph::OnionSkin, "onion-skin"},
    {Glyph::Open, "open"},
    {Glyph::Passed, "passed"},
    {Glyph::Pause, "pause"},
    {Glyph::Pencil, "pencil"},
    {Glyph::Picker, "picker"},
    {Glyph::Pin, "pin"},
    {Glyph::Pivot, "pivot"},
    {Glyph::PixelGrid, "pixel-grid"},
    {Glyph::Play, "play"},
    {Glyph::PlayAll, "play-all"},
    {Glyph::Polygon, "polygon"},
    {Glyph::Preview, "preview"},
    {Glyph::PreviousFrame, "previous-frame"},
    {Glyph::Raise, "raise"},
    {Glyph::Rectangle, "rectangle"},
    {Glyph::Redo, "redo"},
    {Glyph::ReducedMotion, "reduced-motion"},
    {Glyph::Reload, "reload"},
    {Glyph::ReplaceColour, "replace-colour"},
    {Glyph::Review, "review"},
    {Glyph::RotateLeft, "rotate-left"},
    {Glyph::RotateRight, "rotate-right"},
    {Glyph::Save, "save"},
    {Glyph::Search, "search"},
    {Glyph::Stage, "stage"},
    {Glyph::Swap, "swap"},
    {Glyph::Terminal, "terminal"},
    {Glyph::Traces, "traces"},
    {Glyph::Undo, "undo"},
    {Glyph::Unlocked, "unlocked"},
    {Glyph::Unreviewed, "unreviewed"},
    {Glyph::Visible, "visible"},
    {Glyph::Waived, "waived"},
    {Glyph::Wand, "wand"},
    {Glyph::Warning, "warning"},
    {Glyph::Warp, "warp"},
    {Glyph::Wrap, "wrap"},
    {Glyph::ZoomFit, "zoom-fit"},
    {Glyph::ZoomIn, "zoom-in"},
    {Glyph::ZoomOut, "zoom-out"},
});

} // namespace

QImage renderGlyph(Glyph glyph, int pixels, const QColor& colour) {
    thread_local QHash<quint64, QImage> cache;
    const quint64 key =
        (static_cast<quint64>(glyph) << 48) | (static_cast<quint64>(pixels) << 32) | colour.rgba();
    QImage& image = cache[key];
    if (image.isNull() && pixels > 0) {
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(":/icons/" + nameOf(glyph, glyphFiles) + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), colour);
    }
    return image;
}

void drawGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& colour) {
    const double ratio = painter.device()->devicePixelRatioF();
    const int pixels = qRound(std::min(box.width(), box.height()) * ratio);
    QRectF target(0, 0, pixels / ratio, pixels / ratio);
    target.moveCenter(box.center());
    target.moveTopLeft(QPointF((target.topLeft() * ratio).toPoint()) / ratio);
    painter.drawImage(target, renderGlyph(glyph, pixels, colour));
}

Glyph glyphOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return Glyph::Error;
    case Severity::Warning: return Glyph::Warning;
    case Severity::Note: return Glyph::Note;
    case Severity::Off: break;
    }
    return Glyph::Passed;
}

QColor colourOf(Severity severity, bool onDark) {
    switch (severity) {
    case Severity::Error: return onDark ? 0xff6b66 : 0xcf2f2a;
    case Severity::Warning: return onDark ? 0xf5c542 : 0xb07800;
    case Severity::Note: return onDark ? 0x6cb6ff : 0x1f6fd0;
    case Severity::Off: break;
    }
    return onDark ? 0x6fce8a : 0x23863f;
}

Glyph glyphOf(Standing standing) {
    switch (standing) {
    case Standing::Stale: return Glyph::Reload;
    case Standing::NeedsChanges: return Glyph::NeedsChanges;
    case Standing::Approved: return Glyph::Approved;
    case Standing::Unreviewed: break;
    }
    return Glyph::Unreviewed;
}

QColor colourOf(Standing standing, bool onDark) {
    switch (standing) {
    case Standing::Stale: return colourOf(Severity::Warning, onDark);
    case Standing::NeedsChanges:
        return colourOf(Severity::Error, onDark);
        // Green says that the rules pass, which is another matter.
    case Standing::Approved: return onDark ? 0xc3a2ff : 0x7440c8;
    case Standing::Unreviewed: break;
    }
    return onDark ? 0x9a97a0 : 0x6b645e;
}

void drawSeverityMark(QPainter& painter, const QRectF& box, Severity severity, bool onDark) {
    drawGlyph(painter, box, glyphOf(severity), colourOf(severity, onDark));
}

} // namespace skinsmith
