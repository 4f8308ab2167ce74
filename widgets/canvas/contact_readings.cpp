#include "widgets/canvas/contact_readings.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <ranges>

namespace skinsmith {
namespace {

QColor tintOfReading(const ContactReading& reading) {
    return reading.side ? tintOf(*reading.side) : QColor(Qt::white);
}

/// The shape repeats what the tint says: before points left, after points right.
void paintContactMarker(QPainter& painter, QPointF centre, const ContactReading& reading) {
    painter.setPen(QPen(QColor(20, 18, 22), 1.2));
    painter.setBrush(tintOfReading(reading));
    if (!reading.side) {
        painter.drawEllipse(centre, 3.5, 3.5);
    } else if (reading.side == Ghost::Side::Pinned) {
        painter.drawRect(QRectF(centre - QPointF(4.5, 4.5), QSizeF(9, 9)));
    } else {
        const double tip = reading.side == Ghost::Side::Before ? -7 : 7;
        painter.drawPolygon(QPolygonF(
            {centre + QPointF(tip, 0), centre + QPointF(-tip * 0.6, -6), centre + QPointF(-tip * 0.6, 6)}));
    }
}

QString nameOfReading(const ContactReading& reading, const CanvasScene& scene) {
    if (reading.frame.clip == scene.current.clip) {
        return formatText(Tr::tr("frame %1"), reading.frame.index);
    }
    return formatText(Tr::tr("%1 of %2"), reading.frame.index,
                      scene.inspection.skin.clips[reading.frame.clip].name());
}

/// A table in the bottom right corner, where the numbers of several ghosts cannot overlap.
void paintReadingsTable(QPainter& painter, const CanvasScene& scene, const QList<ContactReading>& readings) {
    const ThemeColours& colours = themeColours();
    const QFont font = smaller(painter.font());
    const QFontMetrics metrics(font);
    const int lineHeight = metrics.height() + 3;
    const int numberWidth = metrics.horizontalAdvance("−88.5") + 4;
    const QString ownHeading = readings.first().offset ? Tr::tr("From the anchor") : Tr::tr("Contact point");
    const QString ghostsHeading = Tr::tr("From this frame");
    constexpr int markerWidth = 18;
    const int nameWidth =
        std::max({metrics.horizontalAdvance(ownHeading), metrics.horizontalAdvance(ghostsHeading),
                  markerWidth + metrics.horizontalAdvance(formatText(Tr::tr("frame %1"), 88))}) +
        4;
    const auto headings = static_cast<int>(std::min<qsizetype>(readings.size(), 2));
    const QSize size(nameWidth + (2 * numberWidth) + 18,
                     ((static_cast<int>(readings.size()) + headings) * lineHeight) + 12);
    const QRect view = scene.viewport.viewRect().toRect();
    const QRect card(view.bottomRight() - QPoint(size.width() + 6, size.height() + 6), size);
    if (card.intersects(scene.viewport.artRect().toRect())) {
        return; // The status bar has this frame's reading.
    }
    drawCard(painter, card, withAlpha(colours.window, 235), colours.border);

    QRect line(card.x() + 9, card.y() + 6, nameWidth, lineHeight);
    const auto addLine = [&](const QString& name, int indent, const QString& x, const QString& y,
                             const QColor& ink) {
        drawElided(painter, line.adjusted(indent, 0, 0, 0), name, font, ink);
        const QRect column(line.right(), line.y(), numberWidth, lineHeight);
        drawElided(painter, column, x, font, ink, Qt::AlignRight);
        drawElided(painter, column.translated(numberWidth, 0), y, font, ink, Qt::AlignRight);
        line.translate(0, lineHeight);
    };
    for (int index = 0; index < readings.size(); ++index) {
        const ContactReading& reading = readings[index];
        if (index < headings) {
            addLine(index == 0 ? ownHeading : ghostsHeading, 0, "x", "y", colours.quietText);
        }
        paintContactMarker(painter, QPointF(line.x() + 6, line.center().y() + 1), reading);
        addLine(nameOfReading(reading, scene), markerWidth,
                reading.offset ? signedText(reading.offset->x()) : toText(reading.point.x()),
                reading.offset ? signedText(reading.offset->y()) : toText(reading.point.y()), colours.text);
    }
}

} // namespace

QList<ContactReading> contactReadings(const CanvasScene& scene) {
    const std::optional<QPointF> own = scene.frame().metrics().contactPoint();
    const bool isTile = scene.inspection.skin.isSprite() && !scene.inspection.anchorOf(scene.current);
    if (!own || isTile) {
        return {};
    }
    QList<ContactReading> readings{{.frame = scene.current, .point = *own}};
    if (const std::optional<QPointF> anchor = scene.inspection.anchorOf(scene.current)) {
        readings.first().offset = *own - *anchor;
    }
    for (const Ghost& ghost : scene.ghosts) {
        const Frame& pose = scene.inspection.skin.frameAt(ghost.frame);
        if (std::optional<QPointF> point = pose.metrics().contactPoint()) {
            *point += bottomCentreOffset(pose.size(), scene.frame().size());
            readings.append({ghost.frame, ghost.side, *point, *point - *own});
        }
    }
    return readings;
}

void paintContactPoints(QPainter& painter, const CanvasScene& scene) {
    const QList<ContactReading> readings = contactReadings(scene);
    if (!scene.options.guides.shown || !scene.options.guides.contactPoints || readings.isEmpty()) {
        return;
    }
    painter.save();
    const QRectF cell = scene.viewport.artRect();
    // A ghost is mostly hidden behind the frame, so its foot line is drawn right across when it differs.
    for (const ContactReading& reading : readings) {
        const bool drifts = reading.point.y() != readings.first().point.y();
        const bool othersDrift =
            !reading.side && std::ranges::any_of(readings, [&](const ContactReading& other) {
                return other.point.y() != reading.point.y();
            });
        if (drifts || othersDrift) {
            const QColor ink = reading.side || scene.isOnDark() ? tintOfReading(reading) : QColor(Qt::black);
            painter.fillRect(QRectF(cell.left(), scene.viewport.toView(reading.point).y(), cell.width(), 1),
                             withAlpha(ink, 200));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ContactReading& reading : std::views::reverse(readings)) {
        const QPointF point = scene.viewport.toView(reading.point);
        // Ghosts' marks hang at different lengths, so that they can be told apart when nothing drifts.
        const QPointF mark =
            point + QPointF(0, reading.side ? 14 + (11 * static_cast<int>(*reading.side)) : 0);
        painter.setPen(QPen(tintOfReading(reading), 1.2));
        painter.drawLine(point, mark);
        paintContactMarker(painter, mark, reading);
    }
    if (scene.viewport.isUpright()) {
        paintReadingsTable(painter, scene, readings);
    }
    painter.restore();
}

} // namespace skinsmith
