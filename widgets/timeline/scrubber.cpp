#include "widgets/timeline/scrubber.h"

#include "core/document/description.h"
#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace skinsmith {

Scrubber::Scrubber(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(88);
    connect(&document, &Document::changed, this, &Scrubber::showFrame);
    connect(&document.player(), &Player::frameChanged, this, &Scrubber::showFrame);
    connect(&document.player(), &Player::timeChanged, this, &Scrubber::movePlayhead);
    showFrame();
}

StripGeometry Scrubber::stripGeometry() const {
    return {clip(), size()};
}

bool Scrubber::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && m_document.hasSkin()) {
        QToolTip::showText(help->globalPos(), toolTipAt(help->x()), this);
        return true;
    }
    return QWidget::event(event);
}

void Scrubber::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColours().window);
    if (m_document.hasSkin()) {
        const StripGeometry geometry = stripGeometry();
        m_playheadX = qRound(geometry.xOf(m_document.player().clipTimeMs()));
        paintStrip(painter, event->rect(), m_document, geometry, hasFocus());
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && m_document.hasSkin()) {
        m_document.player().scrubTo(stripGeometry().timeAt(event->position().x()));
    }
}

void Scrubber::wheelEvent(QWheelEvent* event) {
    if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        m_document.player().stepBy(-steps);
    }
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_document.player().stepBy(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

const Clip& Scrubber::clip() const {
    return m_document.skin().clips.at(m_document.player().frame().clip);
}

void Scrubber::showFrame() {
    setMinimumWidth(m_document.hasSkin() ? StripGeometry::widthNeededFor(clip()) : 0);
    update();
}

void Scrubber::movePlayhead() {
    // Between frames only the playhead moves, so only its old and new places are repainted.
    constexpr int reach = 9;
    const int x = qRound(stripGeometry().xOf(m_document.player().clipTimeMs()));
    update(QRect(m_playheadX - reach, 0, 2 * reach, height()) | QRect(x - reach, 0, 2 * reach, height()));
    emit playheadMoved(x);
}

QString Scrubber::toolTipAt(int x) const {
    const FrameRef frame{m_document.player().frame().clip, clip().stepAt(stripGeometry().timeAt(x))};
    return plainToolTip(describe(m_document.inspection(), frame));
}

} // namespace skinsmith
