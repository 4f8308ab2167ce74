#include "core/carry/body.h"

#include <QSet>
#include <QtMath>

namespace skinsmith {

namespace {

PixelMask resampledMask(const PixelMask& mask, const Placement& back, QSize size) {
    const QTransform transform = back.transform();
    return {size, [&](QPoint point) {
                const QPointF there = transform.map(point + QPointF(0.5, 0.5));
                return mask.at({qFloor(there.x()), qFloor(there.y())});
            }};
}

} // namespace

Body::Body(const Project& project, int frame, int layer)
    : m_project(&project),
      m_frame(project.frames.value(frame)),
      m_filter(layersUnder(project, layer)),
      m_area(project, m_frame),
      m_cell(renderFrame(project, m_frame, {}, project.sizeOf(m_frame), m_filter)) {}

QImage Body::inArea() const {
    if (m_area.toCell == Placement()) {
        return m_cell.pixels();
    }
    return renderFrame(*m_project, m_frame, m_area.toCell.inverted(), m_area.size, m_filter);
}

LayerFilter layersUnder(const Project& project, int layer) {
    QSet<int> leftOut;
    for (const Layer& each : project.layers) {
        if (each.id == layer || (each.carry && !leftOut.isEmpty())) {
            leftOut.insert(each.id);
        }
    }
    return [leftOut](const Layer& each) { return exportedLayer(each) && !leftOut.contains(each.id); };
}

PixelMask inArea(const PixelMask& mask, const DrawingArea& area) {
    return resampledMask(mask, area.toCell, area.size);
}

PixelMask inCell(const PixelMask& mask, const DrawingArea& area, QSize cell) {
    return resampledMask(mask, area.toCell.inverted(), cell);
}

} // namespace skinsmith
