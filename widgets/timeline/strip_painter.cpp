#include "widgets/timeline/strip_painter.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStaticText>

namespace skinsmith {
namespace {

void paintRuler(QPainter& painter, const QRect& dirty, const StripGeometry& geometry, const QFont& font) {
    constexpr int labelWidth = 66;
    const ThemeColours& colours = themeColours();
    const double interval = geometry.tickIntervalMs();
    const double end = geometry.timeAt(dirty.right() + 1);
    for (auto tick = static_cast<int>(geometry.timeAt(dirty.left() - labelWidth) / interval);
         tick * interval < end; ++tick) {
        const int x = qRound(geometry.xOf(tick * interval));
        painter.fillRect(x, 5, 1, StripGeometry::rulerHeight - 8, colours.border);
        if (x + 34 < geometry.xOf(geometry.durationMs())) {
            drawElided(painter, QRect(x + 5, 0, labelWidth, StripGeometry::rulerHeight),
                       toText(tick * interval), font, colours.quietText);
        }
    }
}

/// "2", or "2=0" for a step that shows the same frame as an earlier one.
QString labelOfStep(const Clip& clip, int step) {
    const auto first =
        std::ranges::find(clip.steps, clip.steps[step].frame, &Step::frame) - clip.steps.begin();
    return first == step ? toText(step) : formatText("%1=%2", step, first);
}

/// From the left: the step's number and, as there is room, its duration. From the right: its marks.
void paintBand(QPainter& painter, QRect band, const DocumentManager& documents, FrameRef frame,
               const QFont& font) {
    constexpr int markSide = 13;
    const ThemeColours& colours = themeColours();
    const Clip& clip = documents.skin().clips[frame.clip];
    const auto takeMark = [&] {
        band.adjust(0, 0, -markSide, 0);
        return QRect(band.right() + 1, band.y() + 2, markSide, markSide);
    };
    if (const Severity worst = worstOnFrame(documents.findings(), frame.clip, frame.index, WholeClip::Counts);
        worst != Severity::Off) {
        drawSeverityMark(painter, takeMark(), worst, colours.dark);
    }
    if (!notesOn(documents.skin(), frame).isEmpty()) {
        drawGlyph(painter, takeMark(), Glyph::Comment, colours.accent);
    }
    // A diamond marks a puppet's key.
    if (const std::optional<Pose> pose = documents.baked().frameAt(clip.steps[frame.index].frame).pose;
        pose && pose->easing) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.accent);
        painter.drawPolygon(
            QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(QRectF(takeMark()).center()));
    }
    const QString number = labelOfStep(clip, frame.index);
    drawElided(painter, band, number, bolder(font),
               frame == documents.player().frame() ? colours.text : colours.quietText);
    painter.setFont(font);
    band.adjust(qRound(shapedLine(painter, number).size().width()) + 8, 0, 0, 0);
    const QString duration = formatText(Tr::tr("%1 ms"), qRound(clip.steps[frame.index].durationMs));
    if (shapedLine(painter, duration).size().width() <= band.width()) {
        drawElided(painter, band, duration, font, colours.quietText);
    }
}

void paintStep(QPainter& painter, const QRect& box, const DocumentManager& documents, FrameRef frame,
               const QFont& font) {
    const ThemeColours& colours = themeColours();
    const bool isCurrent = frame == documents.player().frame();
    const QRect card = box.adjusted(1, 0, -1, 0);
    drawCard(painter, card,
             isCurrent || documents.selectedSteps().indices.contains(frame.index) ? colours.selection
                                                                                  : colours.raised,
             isCurrent ? colours.accent : QColor());
    const QList<Step>& steps = documents.skin().clips[frame.clip].steps;
    if (frame.index > 0 && steps[frame.index].frame == steps[frame.index - 1].frame) {
        // A hold: the frame before it goes on.
        painter.fillRect(QRect(box.left() - 6, box.center().y(), box.width(), 2), colours.quietText);
    } else {
        drawThumbnail(painter, card.adjusted(2, StripGeometry::bandHeight, -2, -2),
                      documents.skin().frameAt(frame));
    }
    paintBand(painter, QRect(card.x() + 5, card.y(), card.width() - 12, StripGeometry::bandHeight), documents,
              frame, font);
}

void paintEdgeHandle(QPainter& painter, const QRect& edge) {
    const QColor ink = withAlpha(themeColours().quietText, 150);
    painter.fillRect(edge.x(), edge.y() + 4, 1, 9, ink);
    painter.fillRect(edge.x() + 2, edge.y() + 4, 1, 9, ink);
}

void paintPlayhead(QPainter& painter, double x, int bottom, bool hasFocus) {
    const ThemeColours& colours = themeColours();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 1, 8, 2, bottom - 8), colours.accent);
    painter.setPen(hasFocus ? QPen(colours.text, 1) : QPen(Qt::NoPen));
    painter.setBrush(colours.accent);
    painter.drawPolygon(QPolygonF({{x - 6, 3}, {x + 6, 3}, {x + 6, 11}, {x, 17}, {x - 6, 11}}));
}

} // namespace

void paintStrip(QPainter& painter, const QRect& dirty, const DocumentManager& documents,
                const StripGeometry& geometry, bool hasFocus) {
    const QFont font = smaller(painter.font());
    const FrameRef current = documents.player().frame();

    paintRuler(painter, dirty, geometry, font);
    for (int step = 0; step < geometry.stepCount(); ++step) {
        if (const QRect box = geometry.boxOf(step); box.width() > 2 && box.intersects(dirty)) {
            paintStep(painter, box, documents, {current.clip, step}, font);
            paintEdgeHandle(painter, geometry.edgeOf(step));
        }
    }
    if (current.index < geometry.stepCount()) {
        paintPlayhead(painter, geometry.xOf(documents.player().clipTimeMs()), geometry.boxOf(0).bottom() + 3,
                      hasFocus);
    }
}

void paintDrag(QPainter& painter, const StripDrag& drag, const StripGeometry& geometry) {
    const ThemeColours& colours = themeColours();
    const QRect box = geometry.boxOf(drag.step);
    painter.fillRect(drag.x - 1, box.y(), 3, box.height(), colours.text);
    if (drag.kind == StripDrag::Kind::Duration) {
        const QRect card(std::clamp(drag.x - 74, 0, geometry.boxOf(geometry.stepCount() - 1).right() - 70),
                         box.bottom() - 24, 70, 22);
        drawCard(painter, card, colours.window, colours.accent);
        drawElided(painter, card, formatText(Tr::tr("%1 ms"), qRound(drag.durationMs)),
                   smaller(painter.font()), colours.text, Qt::AlignHCenter);
    }
}

} // namespace skinsmith
