#include "widgets/review/compass_view.h"

#include "core/model/look.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

CompassView::CompassView(DocumentManager& documents, QWidget* parent)
    : QWidget(parent), m_documents(documents) {
    setAccessibleName(tr("Look directions"));
    setMouseTracking(true);
    connect(&documents, &DocumentManager::changed, this, qOverload<>(&QWidget::update));
    connect(&documents.player(), &Player::frameChanged, this, qOverload<>(&QWidget::update));
}

QRectF CompassView::boxOf(Compass::Framing framing) const {
    return {framing == Compass::Framing::Body ? 0 : width() / 2.0, 0, width() / 2.0, 1.0 * height()};
}

Compass CompassView::compassAt(QPointF point) const {
    const Compass::Framing framing =
        boxOf(Compass::Framing::Body).contains(point) ? Compass::Framing::Body : Compass::Framing::Head;
    return {m_documents.inspection(), boxOf(framing), framing};
}

std::optional<int> CompassView::shownStep() const {
    const Player& player = m_documents.player();
    const std::optional<FrameRef> pose =
        m_pointer            ? poseLookingAt(m_documents.skin(), compassAt(*m_pointer).offsetOf(*m_pointer))
        : player.isPlaying() ? std::nullopt
                             : std::optional(player.frame());
    return pose && pose->clip == lookClipOf(m_documents.skin()) ? std::optional(pose->index) : std::nullopt;
}

void CompassView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    if (lookClipOf(m_documents.skin())) {
        for (const Compass::Framing framing : {Compass::Framing::Body, Compass::Framing::Head}) {
            Compass(m_documents.inspection(), boxOf(framing), framing)
                .paint(painter, themeColours().dark, shownStep());
        }
    }
}

void CompassView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    update();
}

void CompassView::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> clip = lookClipOf(m_documents.skin());
    if (const std::optional<int> step =
            clip ? compassAt(event->position()).stepAt(event->position()) : std::nullopt) {
        m_documents.player().selectFrame({*clip, *step});
    }
}

void CompassView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

} // namespace skinsmith
