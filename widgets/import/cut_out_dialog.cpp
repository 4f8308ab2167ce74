#include "widgets/import/cut_out_dialog.h"

#include "core/image/placement.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace skinsmith {

CutOutView::CutOutView(QImage picture, QWidget* parent) : QWidget(parent), m_picture(std::move(picture)) {
    setAccessibleName(tr("The cut-out"));
    setCursor(Qt::CrossCursor);
}

void CutOutView::setArt(const QImage& art) {
    m_art = art;
    update();
}

QTransform CutOutView::transform() const {
    const double scale = std::min(1.0 * width() / m_picture.width(), 1.0 * height() / m_picture.height());
    const QSizeF spare = (QSizeF(size()) - (scale * QSizeF(m_picture.size()))) / 2;
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(scale, scale) * m_zoom;
}

void CutOutView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.setTransform(transform());
    painter.drawImage(0, 0, m_picture);
    painter.fillRect(m_picture.rect(), QColor(20, 24, 60, 190));
    painter.drawImage(0, 0, m_art);
    painter.setPen(QPen(palette().highlight(), 3 / transform().m11(), Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(m_stroke);
}

void CutOutView::mousePressEvent(QMouseEvent* event) {
    m_stroke.clear();
    mouseMoveEvent(event);
}

void CutOutView::mouseMoveEvent(QMouseEvent* event) {
    m_stroke.append(transform().inverted().map(event->position()).toPoint());
    update();
}

void CutOutView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit stroked(std::exchange(m_stroke, {}));
}

void CutOutView::wheelEvent(QWheelEvent* event) {
    constexpr double mostZoom = 16;
    const double factor = std::min(std::pow(1.002, event->angleDelta().y()), mostZoom / m_zoom.m11());
    m_zoom *= Placement::scaledAbout(event->position(), factor).transform();
    if (m_zoom.m11() <= 1) {
        m_zoom.reset();
    }
    update();
}

CutOutDialog::CutOutDialog(const QImage& picture, const QImage& art, const QList<CutStroke>& strokes,
                           const QString& doubt, QWidget* parent)
    : FormDialog(tr("Check the Cut-out"),
                 (doubt + ' ' +
                  tr("What is dimmed is left out. Draw a stroke over a patch to keep or remove it, "
                     "or across a gap in the outline to close it."))
                     .trimmed(),
                 tr("Use It"), parent),
      m_strokes(strokes) {
    auto* tool = new QComboBox;
    tool->setAccessibleName(tr("Stroke"));
    tool->addItems({tr("Keep"), tr("Remove")});
    auto* undo = new QPushButton(tr("Undo"));
    auto* tools = new QWidget;
    tools->setLayout(makeRow({tool, nullptr, undo}, 10));
    addOption(tr("Stroke"), tools);
    undo->setShortcut(QKeySequence::Undo);
    undo->setAutoDefault(false);
    auto* view = new CutOutView(picture);
    addBody(view, 1);
    const auto showArt = [=, this](const QImage& start, const QList<CutStroke>& more) {
        m_art = withStrokes(start, picture, more);
        view->setArt(m_art);
        undo->setEnabled(!m_strokes.isEmpty());
    };
    connect(view, &CutOutView::stroked, this, [=, this](const QPolygon& points) {
        noteWork();
        m_strokes.append({points, tool->currentIndex() == 0});
        showArt(m_art, {m_strokes.last()});
    });
    connect(undo, &QPushButton::clicked, this, [=, this] {
        m_strokes.removeLast();
        showArt(art, m_strokes);
    });
    showArt(art, m_strokes);
}

} // namespace skinsmith
