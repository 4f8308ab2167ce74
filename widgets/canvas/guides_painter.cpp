#include "core/base/text.h"
#include "core/rules/named_rules.h"
#include "widgets/canvas/canvas_scene.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStaticText>

namespace skinsmith {
namespace {

/// Draws the contract's geometry, with each guide named in the margin left of the cell.
class GuidesPainter {
public:
    GuidesPainter(QPainter& painter, const CanvasScene& scene)
        : m_painter(painter),
          m_scene(scene),
          m_geometry(scene.inspection.contract.geometry),
          m_cell(scene.viewport.artRect()) {}

    void paintSafeBounds() {
        const QRectF bounds = m_scene.viewport.toView(QRectF(m_geometry.safeBounds));
        paintDashesAround(bounds.toRect().adjusted(-1, -1, 1, 1), inkOf(0x5fd9c8, rule::geometrySafeBounds));
        label(bounds.top() - 6, Tr::tr("safe bounds"), 0x5fd9c8, rule::geometrySafeBounds);
    }

    void paintHeightBand() {
        const int baseline = m_geometry.anchor.y();
        const QRectF band = rowsBetween(baseline - m_geometry.height.high, baseline - m_geometry.height.low);
        const QColor ink = inkOf(0xc3a2ff, rule::geometryHeight);
        paintBeside(band, withAlpha(ink, ink.alpha() / 2));
        for (const double y : {band.top(), band.bottom()}) {
            m_painter.fillRect(QRectF(band.left(), y, band.width(), 1), withAlpha(ink, ink.alpha() / 3));
        }
        label(band.center().y(),
              formatText(Tr::tr("height %1–%2"), m_geometry.height.low, m_geometry.height.high), 0xc3a2ff,
              rule::geometryHeight);
    }

    void paintBaseline() {
        const QColor ink = inkOf(0xffd75e, rule::geometryBaseline);
        paintBeside(rowsBetween(m_geometry.footLine.low, m_geometry.footLine.high),
                    withAlpha(ink, ink.alpha() / 2));
        const double y = m_scene.viewport.toView(QPointF(m_geometry.anchor)).y();
        m_painter.fillRect(QRectF(m_cell.left(), y, m_cell.width(), 1), ink);
        label(y, formatText(Tr::tr("baseline %1"), m_geometry.anchor.y()), 0xffd75e, rule::geometryBaseline);
    }

    void paintAnchor(QPointF point) {
        const Contract& contract = m_scene.inspection.contract;
        const Rule rule = contract.sprites ? rule::cellPlacement : rule::geometryAnchor;
        const QColor ink = inkOf(0xffd75e, rule);
        const QPointF anchor = m_scene.viewport.toView(point) + QPointF(0, 0.5);
        const double tolerance = contract.sprites
                                     ? contract.sprites->mostOffCentre * m_cell.width()
                                     : contract.thresholds.anchorTolerance * m_scene.viewport.scale();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(ink, 1.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(anchor, 8, 8);
        m_painter.drawLine(anchor + QPointF(0, -14), anchor + QPointF(0, 14));
        for (const double side : {-tolerance, tolerance}) {
            m_painter.drawLine(anchor + QPointF(side, 0), anchor + QPointF(side, 7));
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        const double below = m_scene.viewport.toView(point).y() + m_painter.fontMetrics().height();
        label(std::min(below, m_cell.bottom() - 4), formatText(Tr::tr("anchor %1, %2"), point.x(), point.y()),
              0xffd75e, rule);
    }

private:
    /// Qt would hand a dashed pen's pixels to its threads a few hundred at a time, and wait for each lot.
    void paintDashesAround(const QRect& box, const QColor& colour) {
        constexpr int dash = 4;
        constexpr int pitch = 6;
        const QRect seen = box & m_scene.viewport.viewRect().toAlignedRect();
        for (int x = seen.left() - ((seen.left() - box.left()) % pitch); x <= seen.right(); x += pitch) {
            m_painter.fillRect(QRect(x, box.top(), dash, 1) & box, colour);
            m_painter.fillRect(QRect(x, box.bottom(), dash, 1) & box, colour);
        }
        for (int y = seen.top() - ((seen.top() - box.top()) % pitch); y <= seen.bottom(); y += pitch) {
            m_painter.fillRect(QRect(box.left(), y, 1, dash) & box, colour);
            m_painter.fillRect(QRect(box.right(), y, 1, dash) & box, colour);
        }
    }

    /// A band is marked on both sides of the cell, since it would tint the art if it were laid over it.
    void paintBeside(const QRectF& band, const QColor& colour) {
        m_painter.fillRect(QRectF(band.left() - 5, band.top(), 4, band.height()), colour);
        m_painter.fillRect(QRectF(band.right() + 1, band.top(), 4, band.height()), colour);
    }

    /// A guide that this contract does not enforce is drawn faintly.
    QColor inkOf(QRgb hue, Rule rule, std::optional<bool> onDark = std::nullopt) const {
        const QColor colour = onDark.value_or(m_scene.isOnDark()) ? QColor(hue) : QColor(hue).darker(220);
        return withAlpha(colour, m_scene.inspection.contract.enforces(rule) ? 235 : 130);
    }

    QRectF rowsBetween(int top, int bottom) const {
        return m_scene.viewport.toView(QRectF(0, top, m_scene.frame().size().width(), bottom - top));
    }

    void label(double y, const QString& text, QRgb hue, Rule rule) {
        if (!m_scene.viewport.isUpright()) {
            return;
        }
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QStaticText line = shapedLine(m_painter, text);
        const double width = line.size().width();
        const bool hasMargin = m_cell.left() >= width + 12;
        m_painter.setPen(inkOf(hue, rule, hasMargin ? themeColours().dark : m_scene.isOnDark()));
        const QPointF baseline = hasMargin
                                     ? QPointF(m_cell.left() - width - 8, y + (metrics.capHeight() / 2.0))
                                     : QPointF(std::max(m_cell.left(), 0.0) + 4, y - 3);
        m_painter.drawStaticText(baseline - QPointF(0, metrics.ascent()), line);
    }

    QPainter& m_painter;
    const CanvasScene& m_scene;
    const Geometry& m_geometry;
    QRectF m_cell;
};

} // namespace

void paintGuides(QPainter& painter, const CanvasScene& scene) {
    const Guides& guides = scene.options.guides;
    const std::optional<QPointF> anchor = scene.inspection.anchorOf(scene.current);
    const bool hasGeometry = scene.inspection.fitsGeometry(scene.current);
    if (!guides.shown || !anchor) {
        return;
    }
    painter.save();
    painter.setFont(smaller(painter.font()));
    GuidesPainter guide(painter, scene);
    if (hasGeometry && guides.heightBand) {
        guide.paintHeightBand();
    }
    if (hasGeometry && guides.safeBounds) {
        guide.paintSafeBounds();
    }
    if (hasGeometry && guides.baseline) {
        guide.paintBaseline();
    }
    if (guides.anchor) {
        guide.paintAnchor(*anchor);
    }
    painter.restore();
}

} // namespace skinsmith
