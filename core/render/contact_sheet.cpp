#include "core/render/contact_sheet.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/model/look.h"
#include "core/render/compass.h"
#include "core/render/frame_pictures.h"
#include "core/render/glyphs.h"
#include "core/render/labels.h"

#include <QPainter>

namespace skinsmith {
namespace {

void paintClipLabel(QPainter& painter, const Clip& clip, const QRect& box, const ContactSheetStyle& style,
                    Severity worst) {
    const int lineHeight = style.nameSize * 3 / 2;
    const bool hasTwoLines = box.height() >= 2 * lineHeight;
    QRectF line(box.x(), box.center().y() - (hasTwoLines ? lineHeight : lineHeight / 2), box.width(),
                lineHeight);
    const LabelStyle name{style.nameSize, QFont::DemiBold, style.text};
    const double markSize = worst == Severity::Off ? 0 : style.nameSize + 4;
    const double nameWidth = std::min(labelWidth(clip.name(), name), line.width() - markSize);
    drawLabel(painter, line.adjusted(0, 0, -markSize, 0), clip.name(), name);
    if (worst != Severity::Off) {
        drawSeverityMark(painter, QRectF(line.x() + nameWidth + 3, line.y(), markSize - 2, lineHeight), worst,
                         style.dark);
    }
    const QString details = formatText(clip.stepCount() == 1 ? "%1 frame, %2 s" : "%1 frames, %2 s",
                                       clip.stepCount(), QString::number(clip.durationMs() / 1000, 'f', 2));
    const LabelStyle quiet{style.captionSize, QFont::Normal, style.quietText};
    line = hasTwoLines ? line.translated(0, lineHeight) : line.adjusted(nameWidth + markSize + 8, 0, 0, 0);
    if (hasTwoLines || labelWidth(details, quiet) <= line.width()) {
        drawLabel(painter, line, details, quiet);
    }
}

/// Nothing for a cell that shows only the checkerboard: an unused one, whatever was left in it.
std::optional<QString> captionOf(const Skin& skin, FrameRef frame, int width) {
    constexpr int widthForDuration = 84;
    const Clip& clip = skin.clips[frame.clip];
    if (frame.index < clip.stepNames.size()) {
        return clip.stepNames[frame.index];
    }
    if (frame.index < clip.stepCount()) {
        return width < widthForDuration
                   ? toText(frame.index)
                   : formatText("%1 · %2 ms", frame.index, qRound64(clip.steps[frame.index].durationMs));
    }
    const SpareCell* spare = clip.spareCellAt(frame.index);
    if (spare == nullptr || spare->purpose.isEmpty() || skin.frameAt(frame).metrics().visible.count == 0) {
        return std::nullopt;
    }
    return spare->purpose;
}

void paintFrame(QPainter& painter, const QRect& cell, const Frame& frame, QSize usualSize) {
    QRect box(QPoint(), frame.size() == usualSize ? cell.size()
                                                  : frame.size().scaled(cell.size(), Qt::KeepAspectRatio));
    box.moveCenter(cell.center());
    painter.drawImage(box, scaledPictureOf(frame, box.size() * painter.device()->devicePixelRatioF()));
}

void paintFaultMark(QPainter& painter, const QRect& box, int captionHeight, Severity severity, bool dark) {
    const int thickness = box.width() < 100 ? 1 : 2;
    QRegion border(box.adjusted(-thickness, -thickness, thickness, thickness));
    for (const QRect& side : border - box) {
        painter.fillRect(side, colourOf(severity, dark));
    }
    const int size = std::max(13, captionHeight - 6);
    drawSeverityMark(painter,
                     QRect(box.right() + 1 - size, box.bottom() + captionHeight - size - 1, size, size),
                     severity, dark);
}

/// Wide enough for names such as "resource.copper_ore/depleted".
int labelColumnFor(const Skin& skin, const ContactSheetStyle& style) {
    double widest = 0;
    for (const Clip& clip : skin.clips) {
        widest = std::max(widest, labelWidth(clip.name(), {style.nameSize, QFont::Bold}));
    }
    return std::clamp(qRound(widest) + 48, 180, 520);
}

/// Tiny frames are enlarged by a whole factor, and a large picture is shrunk.
QSize exportedCellSize(QSize frame, int cells) {
    constexpr int smallest = 96;
    const int largest = cells == 1 ? 1024 : 416;
    const int side = std::max(frame.width(), frame.height());
    const int enlargement = (smallest + side - 1) / side;
    return side > largest ? frame.scaled(largest, largest, Qt::KeepAspectRatio).expandedTo({1, 1})
                          : frame * enlargement;
}

} // namespace

int contactSheetColumns(const Inspection& inspection) {
    int longest = formatOf(inspection.skin).has(Capability::Actions) ? inspection.contract.atlas.columns : 1;
    for (const Clip& clip : inspection.skin.clips) {
        longest = std::max(longest, clip.stepCount() + static_cast<int>(clip.spareCells.size()));
    }
    constexpr int spriteColumns = 8;
    return std::min(longest, inspection.skin.medium == Medium::Map ? spriteColumns
                                                                   : inspection.contract.atlas.columns);
}

void paintContactSheet(QPainter& painter, const Inspection& inspection, const ContactSheetLayout& layout,
                       const ContactSheetStyle& style) {
    const Skin& skin = inspection.skin;
    const Findings marked = style.marksFindings ? inspection.findings : Findings();
    const int captionHeight = layout.metrics().captionHeight;
    const QBrush checker = checkerboard(layout.metrics().cell.width() < 128 ? 6 : 8, style.dark);
    for (const ContactSheetLayout::Cell& cell : layout.cells()) {
        const int clip = cell.frame.clip;
        if (cell.frame.index == 0) {
            paintClipLabel(painter, skin.clips[clip], layout.labelBoxOf(clip), style,
                           worstInClip(marked, clip));
        }
        painter.save();
        painter.setBrushOrigin(cell.box.topLeft());
        painter.fillRect(cell.box, checker);
        painter.restore();
        if (const std::optional<QString> caption = captionOf(skin, cell.frame, cell.box.width())) {
            paintFrame(painter, cell.box, skin.frameAt(cell.frame), skin.frameSize);
            drawLabel(painter,
                      QRect(cell.box.x(), cell.box.bottom() + 3, cell.box.width() - captionHeight + 6,
                            captionHeight - 2),
                      *caption, {style.captionSize, QFont::Normal, style.quietText});
        }
        if (const Severity severity = worstOnFrame(marked, clip, cell.frame.index);
            severity != Severity::Off) {
            paintFaultMark(painter, cell.box, captionHeight, severity, style.dark);
        }
    }
}

QImage renderContactSheet(const Inspection& inspection, bool marksFindings) {
    const Skin& skin = inspection.skin;
    const ContactSheetStyle style{.text = QColor(0x26221f),
                                  .quietText = QColor(0x6b645e),
                                  .nameSize = 20,
                                  .captionSize = 14,
                                  .marksFindings = marksFindings};
    const bool isSprites = skin.medium == Medium::Map;
    const ContactSheetMetrics metrics{
        .cell = exportedCellSize(isSprites ? skin.frameSize.expandedTo(skin.frameSize.transposed())
                                           : skin.frameSize,
                                 static_cast<int>(skin.frames.size())),
        .columns = contactSheetColumns(inspection),
        .gap = 10,
        .margin = 28,
        .headerHeight = 72,
        .labelWidth = isSprites ? labelColumnFor(skin, style) : 180,
        .captionHeight = 24};
    const ContactSheetLayout layout(skin, metrics);
    const int compassSide = lookClipOf(skin) ? layout.size().width() / 2 : 0;
    QImage image(layout.size() + QSize(0, compassSide), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const QRect title(metrics.margin, metrics.margin - 6, image.width() - (2 * metrics.margin), 36);
    drawLabel(painter, title, skin.identity.name, {28, QFont::Bold, style.text});
    drawLabel(painter, title.translated(0, 30),
              formatText("%1 · %2", inspection.contract.name, skin.frameSize),
              {15, QFont::Normal, style.quietText});
    paintContactSheet(painter, inspection, layout, style);
    if (compassSide > 0) {
        const QRect box(0, layout.size().height(), compassSide, compassSide);
        Compass(inspection, box, Compass::Framing::Body).paint(painter, false, std::nullopt, marksFindings);
        Compass(inspection, box.translated(compassSide, 0), Compass::Framing::Head)
            .paint(painter, false, std::nullopt, marksFindings);
    }
    return image;
}

} // namespace skinsmith
