#include "core/render/contact_sheet_layout.h"

namespace skinsmith {
namespace {

/// A manifest can list one frame a million times; a picture cannot.
constexpr int mostSheetRows = 72;

int rowsOfClip(const Clip& clip, int columns) {
    return std::max(1, (clip.stepCount() + columns - 1) / columns);
}

} // namespace

ContactSheetLayout::ContactSheetLayout(const Skin& skin, const ContactSheetMetrics& metrics)
    : m_metrics(metrics) {
    const QSize pitch = metrics.cell + QSize(metrics.gap, metrics.gap + metrics.captionHeight);
    const QPoint origin(metrics.margin + metrics.labelWidth, metrics.margin + metrics.headerHeight);
    const int rows = rowCount(skin, metrics.columns);
    int row = 0;
    for (int clip = 0; clip < skin.clipCount() && row < rows; ++clip) {
        const int clipRows = std::min(rowsOfClip(skin.clips[clip], metrics.columns), rows - row);
        for (int index = 0; index < clipRows * metrics.columns; ++index) {
            const QPoint offset((index % metrics.columns) * pitch.width(),
                                (row + (index / metrics.columns)) * pitch.height());
            m_cells.append({{clip, index}, QRect(origin + offset, metrics.cell)});
        }
        row += clipRows;
    }
    m_size = QSize(origin.x() + (metrics.columns * pitch.width()), origin.y() + (rows * pitch.height())) +
             QSize(metrics.margin - metrics.gap, metrics.margin - metrics.gap);
}

int ContactSheetLayout::rowCount(const Skin& skin, int columns) {
    int rows = 0;
    for (const Clip& clip : skin.clips) {
        rows += rowsOfClip(clip, columns);
    }
    return std::min(rows, mostSheetRows);
}

QRect ContactSheetLayout::boxOf(FrameRef frame) const {
    const auto found = std::ranges::find(m_cells, frame, &Cell::frame);
    return found == m_cells.end() ? QRect() : found->box;
}

QRect ContactSheetLayout::labelBoxOf(int clip) const {
    const QRect first = boxOf({clip, 0});
    return {m_metrics.margin, first.y(), m_metrics.labelWidth - m_metrics.gap, first.height()};
}

std::optional<FrameRef> ContactSheetLayout::frameAt(QPoint point) const {
    const auto found = std::ranges::find_if(m_cells, [&](const Cell& cell) {
        return cell.box.adjusted(0, 0, 0, m_metrics.captionHeight).contains(point);
    });
    return found == m_cells.end() ? std::nullopt : std::optional(found->frame);
}

} // namespace skinsmith
