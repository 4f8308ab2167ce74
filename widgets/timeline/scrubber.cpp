#include "widgets/timeline/scrubber.h"

#include "core/render/description.h"
#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace skinsmith {

Scrubber::Scrubber(DocumentManager& documents, QWidget* parent) : QWidget(parent), m_documents(documents) {
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(88);
    setMouseTracking(true);
    connect(&documents, &DocumentManager::rearranged, this, [this] { m_drag.reset(); });
    connect(&documents, &DocumentManager::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&documents, &DocumentManager::settled, this, &Scrubber::showFrame);
    connect(&documents.player(), &Player::frameChanged, this, &Scrubber::showFrame);
    connect(&documents.player(), &Player::timeChanged, this, &Scrubber::movePlayhead);
    showFrame();
}

StripGeometry Scrubber::stripGeometry() const {
    return {clip(), size()};
}

bool Scrubber::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && m_documents.hasSkin()) {
        QToolTip::showText(help->globalPos(), toolTipAt(help->x()), this);
        return true;
    }
    return QWidget::event(event);
}

void Scrubber::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColours().window);
    if (m_documents.hasSkin()) {
        const StripGeometry geometry = stripGeometry();
        m_playheadX = qRound(geometry.xOf(m_documents.player().clipTimeMs()));
        paintStrip(painter, event->rect(), m_documents, geometry, hasFocus());
        if (m_drag && m_drag->hasMoved) {
            paintDrag(painter, *m_drag, geometry);
        }
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (!m_documents.hasSkin()) {
        return;
    }
    const StripGeometry geometry = stripGeometry();
    const bool isLeft = event->button() == Qt::LeftButton;
    m_drag = isLeft ? StripDrag::at(geometry, event->pos()) : std::nullopt;
    const int step = m_drag ? m_drag->step : clip().stepAt(geometry.timeAt(event->position().x()));
    const Steps selected = m_documents.selectedSteps();
    if (isLeft && event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        m_drag.reset();
        extendSelection(step, event->modifiers());
    } else if (m_drag || !isLeft) {
        m_documents.selectSteps(selected.indices.contains(step) ? selected : Steps{selected.clip, {step}},
                                step);
    } else {
        m_documents.selectSteps({selected.clip, {step}});
        m_isScrubbing = true;
        mouseMoveEvent(event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (!m_documents.hasSkin()) {
        return;
    }
    const StripGeometry geometry = stripGeometry();
    if (m_drag) {
        m_drag->moveTo(m_documents, geometry, event->pos().x());
        update();
    } else if (m_isScrubbing) {
        m_documents.player().scrubTo(geometry.timeAt(event->position().x()));
    } else if (const std::optional<StripDrag> drag = StripDrag::at(geometry, event->pos())) {
        setCursor(drag->kind == StripDrag::Kind::Move ? Qt::OpenHandCursor : Qt::SplitHCursor);
    } else {
        unsetCursor();
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_isScrubbing = false;
    if (const std::optional<StripDrag> drag = std::exchange(m_drag, std::nullopt)) {
        drag->finish(m_documents);
        update();
    }
}

void Scrubber::extendSelection(int step, Qt::KeyboardModifiers modifiers) {
    Steps steps = m_documents.selectedSteps();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        const auto [first, last] = std::minmax(
            {step, steps.indices.value(0, step), steps.indices.value(steps.indices.size() - 1, step)});
        steps.indices = everyStepOf(m_documents.skin(), steps.clip).indices.mid(first, last - first + 1);
    } else if (steps.indices.size() == 1 ? steps.indices.first() != step : !steps.indices.removeOne(step)) {
        steps.indices.append(step);
    }
    m_documents.selectSteps(steps, steps.indices.contains(step) ? step : steps.indices.first());
}

void Scrubber::wheelEvent(QWheelEvent* event) {
    if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        m_documents.player().stepBy(-steps);
    }
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int step = event->key() == Qt::Key_Left ? -1 : 1;
        if (event->modifiers().testFlag(Qt::ShiftModifier) && m_documents.hasSkin()) {
            extendSelection(std::clamp(m_documents.player().frame().index + step, 0, clip().stepCount() - 1),
                            Qt::ShiftModifier);
        } else {
            m_documents.player().stepBy(step);
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

const Clip& Scrubber::clip() const {
    return m_documents.skin().clips.at(m_documents.player().frame().clip);
}

void Scrubber::showFrame() {
    setMinimumWidth(m_documents.hasSkin() ? StripGeometry::widthNeededFor(clip()) : 0);
    update();
}

void Scrubber::movePlayhead() {
    // Between frames only the playhead moves, so only its old and new places are repainted.
    constexpr int reach = 9;
    const int x = qRound(stripGeometry().xOf(m_documents.player().clipTimeMs()));
    update(QRect(m_playheadX - reach, 0, 2 * reach, height()) | QRect(x - reach, 0, 2 * reach, height()));
    emit playheadMoved(x);
}

QString Scrubber::toolTipAt(int x) const {
    const FrameRef frame{m_documents.player().frame().clip, clip().stepAt(stripGeometry().timeAt(x))};
    return plainToolTip(describe(m_documents.inspection(), frame));
}

} // namespace skinsmith
