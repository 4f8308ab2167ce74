#include "widgets/draw/draw_layer.h"

#include "core/render/frame_pictures.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace skinsmith {

namespace {

/// Runs along one line are joined, so that dashes run on evenly.
QList<QLineF> edgesOf(const PixelMask& mask) {
    QList<QLineF> edges;
    const QRect box = boundsOf(mask);
    const auto add = [&](QPointF from, QPointF to) {
        if (!edges.isEmpty() && edges.last().p2() == from &&
            (edges.last().dx() == 0) == (from.x() == to.x())) {
            edges.last().setP2(to);
        } else {
            edges.append({from, to});
        }
    };
    for (int y = box.top(); y <= box.bottom() + 1; ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            if (mask.at({x, y}) != mask.at({x, y - 1})) {
                add(QPoint(x, y), QPoint(x + 1, y));
            }
        }
    }
    for (int x = box.left(); x <= box.right() + 1; ++x) {
        for (int y = box.top(); y <= box.bottom(); ++y) {
            if (mask.at({x, y}) != mask.at({x - 1, y})) {
                add(QPoint(x, y), QPoint(x, y + 1));
            }
        }
    }
    return edges;
}

/// Black and white, so that it shows on any art.
template <typename Draw>
void drawAnts(QPainter& painter, const Draw& draw) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 0));
    draw();
    QPen dashes(Qt::white, 0);
    dashes.setDashPattern({4, 4});
    painter.setPen(dashes);
    draw();
}

bool isOffGrid(const ToolOptions& options) {
    return options.brushes() || options.tool == Tool::Warp;
}

} // namespace

DrawLayer::DrawLayer(DrawSession& session, Canvas& canvas)
    : QObject(&canvas), m_session(session), m_canvas(canvas), m_input(new DrawInput(session, canvas)) {
    canvas.addLayer(this);
    connect(&session, &DrawSession::changed, &canvas, &Canvas::redrawArt);
    connect(&session, &DrawSession::painted, this, [this](const QRect& area) {
        // A tile's neighbours and a finding's evidence change with the stroke too.
        m_session.options.value().wraps || m_session.documents.spotlight() ? m_canvas.redrawArt()
                                                                           : m_canvas.redrawArtIn(area);
    });
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        const QRectF nib = nibBox();
        const QRectF before = std::exchange(m_shownNib, nib);
        for (const QRectF& box : {before, nib}) {
            if (before != nib && !box.isNull()) {
                m_canvas.updateView(box);
            }
        }
    });
    connect(&session, &DrawSession::selectionChanged, this,
            [this] { m_edges = m_session.selection() ? edgesOf(*m_session.selection()) : QList<QLineF>(); });
}

bool DrawLayer::needsClearView() const {
    const Tool tool = m_session.options.value().tool;
    return tool != Tool::Hand && (tool != Tool::Move || m_session.selection());
}

void DrawLayer::paintUnder(QPainter& painter, const CanvasScene& scene) {
    const QRectF cell = scene.viewport.artRect();
    painter.save();
    if (const ToolOptions& options = m_session.options.value(); options.wraps && options.tool != Tool::Hand) {
        const QImage tile = pictureOf(scene.frame());
        for (int index = 0; index < 9; ++index) {
            if (const QPoint step((index % 3) - 1, (index / 3) - 1); !step.isNull()) {
                painter.drawImage(cell.translated(step.x() * cell.width(), step.y() * cell.height()), tile);
            }
        }
    }

    painter.restore();
}

void DrawLayer::paintOver(QPainter& painter, const CanvasScene& scene) {
    painter.save();
    paintAids(painter, scene);
    paintSelection(painter, scene.viewport);
    paintNib(painter);
    paintPivot(painter, scene.viewport);
    painter.restore();
}

void DrawLayer::paintAids(QPainter& painter, const CanvasScene& scene) const {
    const ToolOptions& options = m_session.options.value();
    if (options.tool == Tool::Hand) {
        return;
    }
    const QRectF cell = scene.viewport.artRect();
    if (const std::optional<QRect> area = m_session.areaOf(options.confinement)) {
        for (const QRect& outside : QRegion(cell.toRect()) - scene.viewport.toView(QRectF(*area)).toRect()) {
            painter.fillRect(outside, withAlpha(themeColours().ground, 120));
        }
    }
    painter.setPen(QPen(themeColours().accent, 1, Qt::DotLine));
    // Only the corners are marked, since a line would hide the very seam that is being mended.
    if (options.wraps) {
        for (const QPointF corner : QPolygonF(cell)) {
            painter.fillRect(QRectF(corner - QPointF(5, 0.5), QSizeF(10, 1)), themeColours().accent);
            painter.fillRect(QRectF(corner - QPointF(0.5, 5), QSizeF(1, 10)), themeColours().accent);
        }
    }
    if (options.mirrorsAcross) {
        painter.drawLine(QLineF(cell.center().x(), cell.top() - 6, cell.center().x(), cell.bottom() + 6));
    }
    if (options.mirrorsDown) {
        painter.drawLine(QLineF(cell.left() - 6, cell.center().y(), cell.right() + 6, cell.center().y()));
    }
    if (options.tool == Tool::Clone && m_session.cloneSource) {
        const QPointF source =
            scene.viewport.toView(m_session.area().toCell.map(*m_session.cloneSource + QPointF(0.5, 0.5)));
        painter.save();
        drawAnts(painter, [&] {
            painter.drawLines(
                {QLineF(-7, 0, 7, 0).translated(source), QLineF(0, -7, 0, 7).translated(source)});
        });
        painter.restore();
    }
    const std::optional<BadgeMark>& badge = scene.inspection.skin.badgeMark;
    if (badge && scene.inspection.skin.findClip(badge->clip) == scene.current.clip &&
        badge->frame == scene.current.index) {
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(scene.viewport.toView(QRectF(badge->area)));
    }
}

void DrawLayer::paintSelection(QPainter& painter, const Viewport& viewport) const {
    const Gesture* gesture = m_input->gesture();
    const QPolygonF outline = gesture != nullptr ? gesture->outline() : QPolygonF();
    const bool isBeingMoved =
        !outline.isEmpty() && m_session.isLive() && m_session.options.value().hasScope();
    const Placement toCell = m_session.area().toCell;
    painter.save();
    painter.translate(viewport.artRect().topLeft());
    painter.scale(viewport.scale(), viewport.scale());
    painter.setTransform(toCell.transform(), true);
    drawAnts(painter, [&] {
        painter.drawLines(isBeingMoved ? QList<QLineF>() : m_edges);
        painter.drawPolyline(outline);
    });
    painter.restore();

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(Qt::white);
    if (gesture != nullptr) {
        return;
    }
    for (const BoxHandle& handle : handlesOf(m_session, 1 / (viewport.scale() * toCell.scale))) {
        const QRectF box(viewport.toView(toCell.map(handle.place)) - QPointF(3.5, 3.5), QSizeF(7, 7));
        if (handle.way.isNull()) {
            painter.drawEllipse(box.adjusted(-1, -1, 1, 1));
        } else {
            painter.drawRect(box);
        }
    }
}

QRectF DrawLayer::nibBox() const {
    const ToolOptions& options = m_session.options.value();
    const std::optional<QPointF> point = options.hasNib() ? m_canvas.hoveredPoint() : std::nullopt;
    if (!point) {
        return {};
    }
    const Placement toCell = m_session.area().toCell;
    const QPointF place = toCell.inverted().map(*point);
    const int size = options.nibSize();
    const QPointF corner = isOffGrid(options)
                               ? place - (QPointF(size, size) / 2)
                               : QPoint(qFloor(place.x()) - (size / 2), qFloor(place.y()) - (size / 2));
    return m_canvas.viewport().toView(toCell.transform().mapRect(QRectF(corner, QSize(size, size))));
}

void DrawLayer::paintNib(QPainter& painter) const {
    const ToolOptions& options = m_session.options.value();
    const QRectF box = nibBox();
    if (box.isNull()) {
        return;
    }
    const bool isRound = options.nibSize() > 2 && (isOffGrid(options) || options.shape != Nib::Shape::Square);
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    drawAnts(painter, [&] { isRound ? painter.drawEllipse(box) : painter.drawRect(box); });
}

void DrawLayer::paintPivot(QPainter& painter, const Viewport& viewport) const {
    const ToolOptions& options = m_session.options.value();
    if (!m_session.pivot() || (options.tool != Tool::Move && !options.selects())) {
        return;
    }
    const QPointF centre = viewport.toView(m_session.area().toCell.map(*m_session.pivot()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(themeColours().accent, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, 5, 5);
        painter.drawLine(centre - QPointF(9, 0), centre + QPointF(9, 0));
        painter.drawLine(centre - QPointF(0, 9), centre + QPointF(0, 9));
    }
}

} // namespace skinsmith
