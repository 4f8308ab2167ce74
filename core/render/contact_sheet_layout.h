#pragma once

#include "core/model/skin.h"

namespace skinsmith {

struct ContactSheetMetrics {
    QSize cell;
    int columns = 8;
    int gap = 8;
    int margin = 16;
    int headerHeight = 0;
    /// The column of clip names at the left.
    int labelWidth = 0;
    /// The strip under each cell, for its number and its mark.
    int captionHeight = 0;
};

/// Where everything on a contact sheet lies. Each clip starts a row and runs on if it is longer than one.
class ContactSheetLayout {
public:
    struct Cell {
        /// The skin does not contain it when the cell only fills up a row.
        FrameRef frame;
        QRect box;
    };

    /// For a window, which is wider than a sheet: clips follow one another like words, each under its name.
    struct Flow {
        int width = 0;
        int labelHeight = 0;
        /// How many cells' room is left before each clip.
        int leadingCells = 0;
    };

    ContactSheetLayout() = default;
    ContactSheetLayout(const Skin& skin, const ContactSheetMetrics& metrics);
    /// An unused cell is there only if something was left in it.
    ContactSheetLayout(const Skin& skin, const ContactSheetMetrics& metrics, const Flow& flow);

    static int rowCount(const Skin& skin, int columns);

    const ContactSheetMetrics& metrics() const { return m_metrics; }
    QSize size() const { return m_size; }
    const QList<Cell>& cells() const { return m_cells; }
    QRect boxOf(FrameRef frame) const;
    QRect labelBoxOf(int clip) const { return m_labels.value(clip); }
    /// A cell's caption counts as the cell.
    std::optional<FrameRef> frameAt(QPoint point) const;

private:
    ContactSheetMetrics m_metrics;
    QSize m_size;
    QList<Cell> m_cells;
    QList<QRect> m_labels;
};

} // namespace skinsmith
