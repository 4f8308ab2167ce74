#include "core/render/contact_sheet_layout.h"

namespace skinsmith {
namespace {

/// A manifest can list one frame a million times; a picture cannot.
constexpr int mostSheetRows = 72;

int rowsOfClip(const Clip& clip, int columns) {
    return std::max(1, (clip.stepCount() + columns - 1) / columns);
}

int usedCellsOf(const Skin& skin, const Clip& clip) {
    int count = clip.stepCount();
    for (const SpareCell& cell : clip.spareCells) {
        const FrameMetrics& metrics = skin.frames[cell.frame].metrics();
        if (metrics.visible.count + metrics.hiddenColour.count > 0) {
            count = std::max(count, cell.column + 1);
        }
    }
    return count;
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
        m_labels.append({metrics.margin, origin.y() + (row * pitch.height()),
                         metrics.labelWidth - metrics.gap, metrics.cell.height()});
        row += clipRows;
    }
    m_size = QSize(origin.x() + (metrics.columns * pitch.width()), origin.y() + (rows * pitch.height())) +
             QSize(metrics.margin - metrics.gap, metrics.margin - metrics.gap);
}

ContactSheetLayout::ContactSheetLayout(const Skin& skin, const ContactSheetMetrics& metrics, const Flow& flow)
    : m_metrics(metrics) {
    const QSize pitch = metrics.cell + QSize(metrics.gap, metrics.gap + metrics.captionHeight);
    const int right = flow.width - metrics.margin + metrics.gap;
    const int columns = std::max(1 + flow.leadingCells, (right - metrics.margin) / pitch.width());
    QPoint corner(metrics.margin, metrics.margin);
    QRect all;
    const int mostCells = mostSheetRows * metrics.columns;
    for (int clip = 0; clip < skin.clipCount() && m_cells.size() < mostCells; ++clip) {
        const int count = flow.leadingCells + std::min(usedCellsOf(skin, skin.clips[clip]), mostCells);
        const int width = std::min(count, columns) * pitch.width();
        if (corner.x() > metrics.margin && corner.x() + width > right) {
            corner = {metrics.margin, all.bottom() + 1};
        }
        m_labels.append({corner, QSize(width - metrics.gap, flow.labelHeight)});
        for (int place = flow.leadingCells; place < count; ++place) {
            const QPoint offset((place % columns) * pitch.width(),
                                flow.labelHeight + ((place / columns) * pitch.height()));
            m_cells.append({{clip, place - flow.leadingCells}, QRect(corner + offset, metrics.cell)});
            all |= QRect(corner + offset, pitch);
        }
        corner.rx() += width + (3 * metrics.gap);
    }
    m_size = QSize(all.right() + 1, all.bottom() + 1) +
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

std::optional<FrameRef> ContactSheetLayout::frameAt(QPoint point) const {
    const auto found = std::ranges::find_if(m_cells, [&](const Cell& cell) {
        return cell.box.adjusted(0, 0, 0, m_metrics.captionHeight).contains(point);
    });
    return found == m_cells.end() ? std::nullopt : std::optional(found->frame);
}

} // namespace skinsmith
