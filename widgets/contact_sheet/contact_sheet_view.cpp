#include "widgets/contact_sheet/contact_sheet_view.h"

#include "core/render/contact_sheet.h"
#include "core/render/description.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace skinsmith {
namespace {

constexpr int smallestSheetCell = 28;
constexpr int largestSheetCell = 416;

} // namespace

ContactSheetView::ContactSheetView(DocumentManager& documents, QWidget* parent)
    : QAbstractScrollArea(parent), m_documents(documents) {
    setAccessibleName(tr("Contact sheet"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(24);
    connect(&documents, &DocumentManager::settled, this, &ContactSheetView::layOut);
    connect(&documents.player(), &Player::frameChanged, this, &ContactSheetView::showSelection);
    connect(&documents.player(), &Player::timeChanged, this, &ContactSheetView::advanceRows);
    connect(&documents.player(), &Player::settingsChanged, this, &ContactSheetView::advanceRows);
}

void ContactSheetView::setPlaysAllRows(bool plays) {
    m_playsAllRows = plays;
    layOut();
    if (plays) {
        m_documents.player().setPlaying(true);
    }
}

QRect ContactSheetView::boxOf(FrameRef frame) const {
    return m_layout.boxOf(frame).translated(origin());
}

QRect ContactSheetView::playingBoxOf(int clip) const {
    const ContactSheetMetrics& metrics = m_layout.metrics();
    return boxOf({clip, 0}).translated(-metrics.cell.width() - metrics.gap, 0);
}

double ContactSheetView::zoom() const {
    return m_layout.metrics().cell.height() * devicePixelRatioF() /
           std::max(1, m_documents.skin().frameSize.height());
}

void ContactSheetView::setZoom(double zoom) {
    m_scale = layoutAt(zoom / devicePixelRatioF()).metrics().cell.height() /
              std::max(1.0, 1.0 * m_documents.skin().frameSize.height());
    layOut();
    showSelection();
}

void ContactSheetView::zoomBy(int steps) {
    setZoom(zoom() * std::pow(1.25, steps));
}

void ContactSheetView::zoomToFit() {
    m_scale.reset();
    layOut();
}

bool ContactSheetView::viewportEvent(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const std::optional<FrameRef> frame = frameAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       frame ? plainToolTip(describe(m_documents.inspection(), *frame)) : QString(), this);
    return true;
}

void ContactSheetView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.ground);
    if (!m_documents.hasSkin()) {
        return;
    }
    if (m_sheet.isNull() || m_sheet.devicePixelRatio() != devicePixelRatioF()) {
        renderSheet();
    }
    painter.drawPixmap(origin(), m_sheet);
    for (int clip = 0; clip < m_rowSteps.size() && !m_layout.boxOf({clip, 0}).isNull(); ++clip) {
        const FrameRef playing{clip, m_rowSteps[clip]};
        drawCard(painter, playingBoxOf(clip), colours.raised);
        drawThumbnail(painter, playingBoxOf(clip), m_documents.skin().frameAt(playing));
        const QRect cell = boxOf(playing);
        painter.fillRect(cell.adjusted(0, cell.height() - 3, 0, 0), colours.accent);
    }
    painter.setPen(QPen(colours.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(QRectF(boxOf(m_documents.player().frame())).adjusted(-1, -1, 1, 1));
}

void ContactSheetView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void ContactSheetView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        m_sheet = {};
    }
    QAbstractScrollArea::changeEvent(event);
}

void ContactSheetView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        zoomBy(steps);
    }
}

void ContactSheetView::mousePressEvent(QMouseEvent* event) {
    const std::optional<FrameRef> frame = frameAt(event->pos());
    if (frame && event->button() == Qt::LeftButton) {
        m_documents.player().selectFrame(*frame);
    }
}

void ContactSheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (frameAt(event->pos())) {
        emit frameActivated();
    }
}

void ContactSheetView::keyPressEvent(QKeyEvent* event) {
    FrameRef frame = m_documents.player().frame();
    switch (event->key()) {
    case Qt::Key_Left: --frame.index; break;
    case Qt::Key_Right: ++frame.index; break;
    case Qt::Key_Up: --frame.clip; break;
    case Qt::Key_Down: ++frame.clip; break;
    default: QAbstractScrollArea::keyPressEvent(event); return;
    }
    m_documents.player().selectFrame(frame);
}

ContactSheetLayout ContactSheetView::layoutAt(double scale) const {
    const QSize frame = m_documents.skin().frameSize.expandedTo({1, 1});
    const int side = std::clamp(qRound(std::max(frame.width(), frame.height()) * scale), smallestSheetCell,
                                largestSheetCell);
    const QSize cell = frame.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    // Measured against the whole widget, so that scroll bars coming and going cannot change the answer.
    return {m_documents.skin(),
            {.cell = cell, .gap = 4, .margin = 10, .captionHeight = 17},
            {.width = width() - verticalScrollBar()->sizeHint().width(),
             .labelHeight = 20,
             .leadingCells = m_playsAllRows ? 1 : 0}};
}

double ContactSheetView::fittedScale() const {
    const QSize frame = m_documents.skin().frameSize.expandedTo({1, 1});
    const double side = std::max(frame.width(), frame.height());
    int cell = largestSheetCell;
    while (cell > smallestSheetCell) {
        const QSize needed = layoutAt(cell / side).size();
        if (needed.boundedTo(size()) == needed) {
            break;
        }
        cell -= 1 + (cell / 64);
    }
    return cell / side;
}

void ContactSheetView::layOut() {
    m_layout = layoutAt(m_scale.value_or(fittedScale()));
    m_sheet = {};
    m_rowSteps = {};
    const QSize overflow = (m_layout.size() - viewport()->size()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, overflow.width());
    verticalScrollBar()->setRange(0, overflow.height());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    advanceRows();
    viewport()->update();
    emit viewChanged();
}

void ContactSheetView::renderSheet() {
    const ThemeColours& colours = themeColours();
    m_sheet = QPixmap(m_layout.size() * devicePixelRatioF());
    m_sheet.setDevicePixelRatio(devicePixelRatioF());
    m_sheet.fill(colours.ground);
    QPainter painter(&m_sheet);
    paintContactSheet(painter, m_documents.inspection(), m_layout,
                      {.dark = colours.dark,
                       .text = colours.text,
                       .quietText = colours.quietText,
                       .nameSize = 13,
                       .captionSize = 11});
}

void ContactSheetView::advanceRows() {
    QList<int> steps;
    for (int clip = 0; m_playsAllRows && clip < m_documents.skin().clipCount(); ++clip) {
        steps.append(m_documents.player().sideBySideStep(clip));
    }
    if (std::exchange(m_rowSteps, steps) != steps) {
        viewport()->update();
    }
}

void ContactSheetView::showSelection() {
    viewport()->update();
    const QRect cell = m_layout.boxOf(m_documents.player().frame());
    // Following the playhead would wrestle the scroll bars from the user.
    if (m_documents.player().isPlaying() || cell.isNull()) {
        return;
    }
    const auto reveal = [](QScrollBar* bar, int from, int to) {
        constexpr int margin = 24;
        bar->setValue(std::min(from - margin, std::max(bar->value(), to + margin - bar->pageStep())));
    };
    reveal(horizontalScrollBar(), cell.left(), cell.right());
    reveal(verticalScrollBar(), cell.top(), cell.bottom());
}

QPoint ContactSheetView::origin() const {
    const QSize slack = (viewport()->size() - m_layout.size()).expandedTo({0, 0}) / 2;
    return {slack.width() - horizontalScrollBar()->value(), slack.height() - verticalScrollBar()->value()};
}

std::optional<FrameRef> ContactSheetView::frameAt(QPoint point) const {
    const std::optional<FrameRef> frame = m_layout.frameAt(point - origin());
    return frame && m_documents.skin().contains(*frame) ? frame : std::nullopt;
}

} // namespace skinsmith
