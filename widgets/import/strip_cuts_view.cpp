#include "widgets/import/strip_cuts_view.h"

#include "core/render/frame_pictures.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

StripCutsView::StripCutsView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Cuts between the poses"));
    setToolTip(tr("Drag a cut. Double-click to add one, and right-click to remove one.\nClick what is boxed "
                  "to bring it back, and a gap to clear or keep it."));
    m_clickTimer.setSingleShot(true);
    connect(&m_clickTimer, &QTimer::timeout, this, [this] { emit clicked(m_click); });
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(90);
}

QPoint StripCutsView::placeOf(QPoint inStrip) const {
    return {xOf(inStrip.x()), pictureBox().top() + ((inStrip.y() - m_top) * pictureBox().height() /
                                                    std::max(1, m_strip.height()))};
}

void StripCutsView::setStrip(const QImage& strip, const QRect& area, const std::optional<QList<int>>& cuts,
                             const QList<Clutter>& clutter) {
    m_strip = strip.copy(area);
    m_top = area.top();
    m_shown = {};
    m_cuts = cuts.value_or(QList<int>());
    m_hasCuts = cuts.has_value();
    m_clutter = clutter;
    m_current = std::min(m_current, m_cuts.size() - 1);
    m_isDragging = false;
    update();
}

QRect StripCutsView::pictureBox() const {
    QRect box({}, m_strip.size().expandedTo({1, 1}).scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    box.moveCenter(rect().center());
    return box;
}

int StripCutsView::xOf(int column) const {
    return pictureBox().left() + (column * pictureBox().width() / std::max(1, m_strip.width()));
}

int StripCutsView::columnAt(int x) const {
    return std::clamp((x - pictureBox().left()) * m_strip.width() / pictureBox().width(), 0, m_strip.width());
}

qsizetype StripCutsView::cutAt(int x) const {
    constexpr int reach = 7;
    const auto found = std::ranges::find_if(m_cuts, [&](int cut) { return std::abs(xOf(cut) - x) <= reach; });
    return found == m_cuts.end() ? -1 : found - m_cuts.begin();
}

void StripCutsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    if (const QSize wanted = pictureBox().size() * devicePixelRatioF();
        !m_strip.isNull() && m_shown.size() != wanted) {
        m_shown = m_strip.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.fillRect(pictureBox(), checkerboard(6, themeColours().dark));
    painter.drawImage(pictureBox(), m_shown);
    for (const Clutter& clutter : std::as_const(m_clutter)) {
        painter.setPen(QPen(clutter.isKept ? themeColours().quietText : themeColours().accent, 1,
                            clutter.isKept ? Qt::DotLine : Qt::SolidLine));
        painter.drawRect(QRect(placeOf(clutter.bounds.topLeft()), placeOf(clutter.bounds.bottomRight()))
                             .adjusted(-2, -2, 2, 2) &
                         rect().adjusted(0, 0, -1, -1));
    }
    for (qsizetype index = 0; index < m_cuts.size(); ++index) {
        const int x = xOf(m_cuts[index]);
        const QColor ink = index == m_current && hasFocus() ? themeColours().accent : QColor(Qt::white);
        painter.fillRect(x - 1, 0, 3, height(), Qt::black);
        painter.fillRect(x, 0, 1, height(), ink);
        drawCard(painter, QRect(x - 5, 0, 11, 16), ink, Qt::black, 3);
    }
}

void StripCutsView::mousePressEvent(QMouseEvent* event) {
    m_current = cutAt(event->pos().x());
    m_isDragging = m_current >= 0 && event->button() == Qt::LeftButton;
    if (m_current >= 0 && event->button() == Qt::RightButton) {
        m_cuts.removeAt(std::exchange(m_current, -1));
        announce();
    } else if (m_current < 0 && event->button() == Qt::LeftButton && pictureBox().contains(event->pos())) {
        m_click = {columnAt(event->pos().x()), m_top + ((event->pos().y() - pictureBox().top()) *
                                                        m_strip.height() / pictureBox().height())};
        m_clickTimer.start(QApplication::doubleClickInterval());
    }
    update();
}

void StripCutsView::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging) {
        m_cuts[m_current] = columnAt(event->pos().x());
        update();
    }
    setCursor(m_isDragging || cutAt(event->pos().x()) >= 0 ? Qt::SplitHCursor : Qt::ArrowCursor);
}

void StripCutsView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_isDragging, false)) {
        announce();
    }
}

void StripCutsView::mouseDoubleClickEvent(QMouseEvent* event) {
    m_clickTimer.stop();
    if (m_hasCuts && event->button() == Qt::LeftButton && cutAt(event->pos().x()) < 0) {
        m_cuts.append(columnAt(event->pos().x()));
        announce();
    }
}

void StripCutsView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Insert && m_hasCuts) {
        m_cuts.insert(m_current + 1,
                      (m_cuts.value(m_current, 0) + m_cuts.value(m_current + 1, m_strip.width())) / 2);
        ++m_current;
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_cuts.isEmpty()) {
        m_current = std::clamp<qsizetype>(m_current + (key == Qt::Key_Up ? -1 : 1), 0, m_cuts.size() - 1);
        update();
        return;
    } else if (key == Qt::Key_Delete && m_current >= 0) {
        m_cuts.removeAt(m_current--);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && m_current >= 0) {
        m_cuts[m_current] = columnAt(xOf(m_cuts[m_current]) + (key == Qt::Key_Left ? -3 : 4));
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    announce();
}

void StripCutsView::announce() {
    std::ranges::sort(m_cuts);
    update();
    emit cutsChanged(m_cuts);
}

} // namespace skinsmith
