#include "core/brief/brief.h"
#include "core/playback/state_wheel.h"
#include "core/render/labels.h"

#include <QPainter>

namespace skinsmith {

namespace {

struct GuideRow {
    QString name;
    int cells = 0;
    /// Within a cell; empty if the art fills it.
    QRect room;
    std::optional<QPoint> anchor;
};

constexpr int usualFrames = 4;

GuideRow guideRowOfMode(const QString& mode, SpriteKind kind, QSize cell) {
    if (isCutOut(kind)) {
        return GuideRow{mode, usualFrames, QRect({}, cell).adjusted(12, 12, -12, -1),
                        QPoint(cell.width() / 2, cell.height() - 1)};
    }
    return GuideRow{mode, usualFrames};
}

QList<GuideRow> guideRowsOf(const BriefRequest& request, QSize cell) {
    const Contract& contract = request.contract;
    QList<GuideRow> rows;
    if (request.medium() == Medium::Map) {
        const SpriteKind kind = request.kind.value_or(SpriteKind::Npc);
        for (const QString& mode : request.modesOf(kind)) {
            rows.append(guideRowOfMode(mode, kind, cell));
        }
    } else if (request.medium() == Medium::HalfBlocks) {
        for (const auto& [state, name] : agentStateNames) {
            if (request.clip.isEmpty() || request.clip == QLatin1String(name)) {
                rows += QList<GuideRow>{{name, usualFrames}};
            }
        }
    } else {
        for (const ClipSpec& spec : request.clips()) {
            // A row of separate poses runs on into a second.
            const int length = spec.frameNames.isEmpty() ? spec.frameCount() : contract.atlas.columns;
            for (int first = 0; first < spec.frameCount(); first += length) {
                const int count = std::min(length, spec.frameCount() - first);
                rows.append(
                    {request.nameOf(spec) + (spec.frameNames.isEmpty()
                                                 ? QString()
                                                 : ": " + spec.frameNames.mid(first, count).join(", ")),
                     count, contract.geometry.safeBounds.adjusted(0, 0, -1, -1), contract.geometry.anchor});
            }
        }
    }
    return rows;
}

void paintGuideCell(QPainter& painter, const QRect& cell, const GuideRow& row, int pixelPitch) {
    painter.fillRect(cell, Qt::white);
    painter.setPen(QColor(0xe6e3df));
    for (int offset = pixelPitch; pixelPitch > 0 && offset < cell.width(); offset += pixelPitch) {
        painter.drawLine(cell.left() + offset, cell.top(), cell.left() + offset, cell.bottom());
        painter.drawLine(cell.left(), cell.top() + offset, cell.right(), cell.top() + offset);
    }
    painter.setPen(QColor(0x8a847e));
    painter.drawRect(cell.adjusted(0, 0, -1, -1));
    if (!row.room.isEmpty()) {
        painter.setPen(QPen(QColor(0x1f8f7a), 1, Qt::DashLine));
        painter.drawRect(row.room.translated(cell.topLeft()));
    }
    if (row.anchor) {
        const QPoint anchor = cell.topLeft() + *row.anchor;
        painter.setPen(QColor(0xd9741a));
        painter.drawLine(cell.left(), anchor.y(), cell.right(), anchor.y());
        painter.drawLine(anchor - QPoint(0, 10), anchor);
    }
}

} // namespace

QImage renderLayoutGuide(const BriefRequest& request) {
    constexpr int labelHeight = 30;
    constexpr int margin = 16;
    const bool isAvatar = request.medium() == Medium::HalfBlocks;
    const QSize cell =
        isAvatar || request.medium() == Medium::Map ? QSize(192, 192) : request.contract.atlas.cell;
    const QList<GuideRow> rows = guideRowsOf(request, cell);
    const int columns = std::ranges::max(rows, {}, &GuideRow::cells).cells;
    QImage image((columns * cell.width()) + (2 * margin),
                 (static_cast<int>(rows.size()) * (cell.height() + labelHeight)) + margin,
                 QImage::Format_RGB32);
    image.fill(0xf1efec);
    QPainter painter(&image);
    for (int top = 0; const GuideRow& row : rows) {
        drawLabel(painter, QRect(margin, top + 4, image.width() - (2 * margin), labelHeight - 4), row.name,
                  {16, QFont::DemiBold, 0x26221f});
        for (int column = 0; column < row.cells; ++column) {
            paintGuideCell(painter, {QPoint(margin + (column * cell.width()), top + labelHeight), cell}, row,
                           isAvatar ? cell.width() / static_cast<int>(halfBlockSize.width()) : 0);
        }
        top += cell.height() + labelHeight;
    }
    return image;
}

} // namespace skinsmith
