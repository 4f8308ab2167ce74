#include "atlas.h"

#include "frame_painter.h"

namespace skinsmith::rig {

QImage paintAtlas(const Rig& rig, const Clips& clips) {
    QImage atlas(atlasSize, QImage::Format_ARGB32);
    atlas.fill(0U);
    for (std::size_t row = 0; row < clips.size(); ++row) {
        for (std::size_t column = 0; column < clips[row].size(); ++column) {
            putCell(atlas, {row, column}, paintFrame(rig, clips[row][column]));
        }
    }
    return atlas;
}

void putCell(QImage& atlas, Cell cell, const QImage& frame) {
    const QPoint origin = cell.rect().topLeft();
    for (int y = 0; y < cellSize.height(); ++y) {
        for (int x = 0; x < cellSize.width(); ++x) {
            atlas.setPixel(origin + QPoint(x, y), frame.pixel(x, y));
        }
    }
}

} // namespace skinsmith::rig
