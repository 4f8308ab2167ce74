#include "widgets/timeline/traces_view.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "core/rules/traces.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_geometry.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

namespace {

constexpr int tallestLane = 32;
constexpr int laneCount = 4;

/// Places a trace's values in its lane, with the band always in view.
class Lane {
public:
    Lane(const Trace& trace, const QRect& box) : m_box(box), m_runsDown(trace.kind == Trace::Kind::FootLine) {
        QList<double> all = trace.band ? QList{trace.band->first, trace.band->second} : QList<double>();
        for (const std::optional<double>& value : trace.values) {
            if (value) {
                all.append(*value);
            }
        }
        if (!all.isEmpty()) {
            m_middle = (std::ranges::min(all) + std::ranges::max(all)) / 2;
            m_span = std::max(m_span, std::ranges::max(all) - std::ranges::min(all));
        }
    }

    double yOf(double value) const {
        return m_box.center().y() + 0.5 +
               ((m_runsDown ? 1 : -1) * (value - m_middle) / m_span * (m_box.height() - 9));
    }

private:
    QRect m_box;
    /// The foot line goes up and down as the feet do.
    bool m_runsDown;
    double m_middle = 0;
    double m_span = 6;
};

void paintTrace(QPainter& painter, const Trace& trace, const QRect& box, const StripGeometry& strip,
                const QFont& font) {
    const ThemeColours& colours = themeColours();
    const Lane lane(trace, box);
    if (trace.band) {
        painter.fillRect(QRectF(QPointF(box.left(), lane.yOf(trace.band->first)),
                                QPointF(box.right() + 1, lane.yOf(trace.band->second)))
                             .normalized(),
                         trace.isBinding ? withAlpha(colourOf(Severity::Off, colours.dark), 60)
                                         : withAlpha(colours.quietText, 34));
    }
    QPolygonF line;
    for (int step = 0; step < trace.values.size(); ++step) {
        if (const std::optional<double>& value = trace.values[step]) {
            line.append({strip.boxOf(step).center().x() + 0.5, lane.yOf(*value)});
        }
    }
    painter.setPen(QPen(colours.quietText, 1));
    painter.drawPolyline(line);
    for (int step = 0; step < trace.values.size(); ++step) {
        if (const std::optional<double>& value = trace.values[step]) {
            const QRect cell = strip.boxOf(step);
            const QPointF point = line.takeFirst();
            const bool isOff = trace.isBinding && trace.isOutside(*value);
            const QColor ink = isOff ? colourOf(Severity::Error, colours.dark) : colours.text;
            // A square and a dot differ for any eyes.
            drawCard(painter, QRectF(point - QPointF(3, 3), QSizeF(6, 6)), ink, {}, isOff ? 0 : 3);
            const int width = QFontMetrics(font).horizontalAdvance(toText(*value)) + 6;
            if (2 * (width + 4) < cell.width()) {
                const QRect label(cell.center().x() + 6,
                                  std::max(box.top(), std::min(qRound(point.y()) - 7, box.bottom() - 13)),
                                  width, 14);
                drawCard(painter, label, withAlpha(colours.panel, 215), {}, 3);
                drawElided(painter, label, toText(*value), font, ink, Qt::AlignHCenter);
            }
        }
    }
}

class TraceLegend final : public QWidget {
public:
    TraceLegend(const DocumentManager& documents, const QWidget& lanes)
        : m_documents(documents), m_lanes(lanes) {
        setFixedWidth(104);
        connect(&documents, &DocumentManager::settled, this, qOverload<>(&QWidget::update));
        connect(&documents.player(), &Player::frameChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_documents.hasSkin()) {
            return;
        }
        QPainter painter(this);
        const int laneHeight = m_lanes.height() / laneCount;
        QRect line(10, m_lanes.y(), width() - 10, std::min(laneHeight, tallestLane / 2));
        for (const Trace& trace : tracesOf(m_documents.inspection(), m_documents.player().frame().clip)) {
            drawElided(painter, line, trace.name(), bolder(smaller(font())), themeColours().text);
            drawElided(painter, line.translated(0, line.height() - 2),
                       trace.band && laneHeight > 27
                           ? formatText("%1–%2", trace.band->first, trace.band->second)
                           : QString(),
                       smaller(font()), themeColours().quietText);
            line.translate(0, laneHeight);
        }
    }

private:
    const DocumentManager& m_documents;
    const QWidget& m_lanes;
};

} // namespace

TracesView::TracesView(DocumentManager& documents, QWidget* parent)
    : QWidget(parent), m_documents(documents) {
    setAccessibleName(tr("Traces"));
    setToolTip(tr("Each frame’s measurements, in pixels. The contract requires values to stay in a green "
                  "band. A grey band is only a guide."));
    // On a small screen the lanes give way, and not the window.
    setMaximumHeight(laneCount * tallestLane);
    connect(&documents, &DocumentManager::settled, this, qOverload<>(&QWidget::update));
    connect(&documents.player(), &Player::frameChanged, this, qOverload<>(&QWidget::update));
}

QWidget* TracesView::makeLegend() const {
    return new TraceLegend(m_documents, *this);
}

void TracesView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_documents.hasSkin()) {
        return;
    }
    const FrameRef current = m_documents.player().frame();
    const StripGeometry strip(m_documents.skin().clips[current.clip], size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int laneHeight = height() / laneCount;
    QRect box(QPoint(strip.boxOf(0).left(), 0),
              QPoint(strip.boxOf(strip.stepCount() - 1).right(), laneHeight - 3));
    for (const Trace& trace : tracesOf(m_documents.inspection(), current.clip)) {
        painter.fillRect(box, themeColours().panel);
        if (current.index < strip.stepCount()) {
            painter.fillRect(strip.boxOf(current.index).x(), box.y(), strip.boxOf(current.index).width(),
                             box.height(), withAlpha(themeColours().accent, 26));
        }
        paintTrace(painter, trace, box, strip, smaller(font()));
        box.translate(0, laneHeight);
    }
}

void TracesView::mousePressEvent(QMouseEvent* event) {
    if (m_documents.hasSkin()) {
        const int clip = m_documents.player().frame().clip;
        const Clip& shown = m_documents.skin().clips[clip];
        m_documents.selectSteps(
            {clip, {shown.stepAt(StripGeometry(shown, size()).timeAt(event->position().x()))}});
    }
}

} // namespace skinsmith
