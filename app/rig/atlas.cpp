#include "app/rig/atlas.h"

#include "app/rig/frame_painter.h"
#include "app/rig/sheet_layout.h"
#include "core/image/pixels.h"

#include <algorithm>

namespace skinsmith::rig {

QImage paintAtlas(const Rig& rig, const Clips& clips) {
    QImage atlas(sheetLayout().size(), QImage::Format_ARGB32);
    atlas.fill(0U);
    for (int row = 0; row < clips.size(); ++row) {
        for (int column = 0; column < clips[row].size(); ++column) {
            putCell(atlas, cellArea(row, column), paintFrame(rig, clips[row][column]));
        }
    }
    return atlas;
}

void putCell(QImage& atlas, const QRect& cell, const QImage& frame) {
    Q_ASSERT(frame.size() == cell.size() && frame.format() == QImage::Format_ARGB32);
    for (int y = 0; y < cell.height(); ++y) {
        std::ranges::copy(rowOf(frame, y), writableRowOf(atlas, cell.y() + y).begin() + cell.x());
    }
}

} // namespace skinsmith::rig
