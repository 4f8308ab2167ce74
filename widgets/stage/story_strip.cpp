#include "widgets/stage/story_strip.h"

#include "core/base/text.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

StoryStrip::StoryStrip(StageSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Story"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto refresh = [this] {
        m_story = m_session.story();
        update();
    };
    follow(session, &StageSession::changed, this, refresh);
    connect(&session, &StageSession::sceneryMoved, this, refresh);
}

double StoryStrip::pixelsPerMs() const {
    return m_resizing ? m_resizing->pixelsPerMs : 0.96 * width() / m_story->durationMs();
}

QRectF StoryStrip::boxOf(int beat) const {
    return {QPointF(pixelsPerMs() * m_story->startOf(beat), 1),
            QPointF((pixelsPerMs() * m_story->startOf(beat + 1)) - 2, height() - 1)};
}

std::optional<int> StoryStrip::edgeAt(double x) const {
    for (int beat = 0; m_story && beat < m_session.setup().story.size(); ++beat) {
        if (std::abs(boxOf(beat).right() - x) <= 4) {
            return beat;
        }
    }
    return std::nullopt;
}

void StoryStrip::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    if (!m_story) {
        drawElided(painter, rect(), tr("Add beats to play several clips in turn."), font(),
                   colours.quietText);
        return;
    }
    const std::optional<double> time = m_session.storyTimeMs();
    for (int beat = 0; beat < m_session.setup().story.size(); ++beat) {
        const bool isShown = time && m_story->at(*time).beat == beat;
        drawCard(painter, boxOf(beat).toRect(), isShown ? colours.selection : colours.raised,
                 isShown ? colours.accent : QColor(), 4);
        drawElided(painter, boxOf(beat).toRect().adjusted(4, 0, -2, 0), printable(m_story->clipNameOf(beat)),
                   smaller(font()), colours.text);
    }
    if (time) {
        painter.fillRect(QRectF(pixelsPerMs() * *time, 0, 2, height()), colours.accent);
    }
}

void StoryStrip::mousePressEvent(QMouseEvent* event) {
    emit touched();
    if (const std::optional<int> beat = edgeAt(event->position().x())) {
        m_resizing = {*beat, m_session.newGesture(), pixelsPerMs()};
    }
    mouseMoveEvent(event);
}

void StoryStrip::mouseMoveEvent(QMouseEvent* event) {
    setCursor(m_resizing || edgeAt(event->position().x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (!m_story || event->buttons() == Qt::NoButton) {
        return;
    }
    const double time = event->position().x() / pixelsPerMs();
    if (m_resizing) {
        const double start = m_story->startOf(m_resizing->beat);
        m_session.edit(
            [&](StageSetup& setup) {
                setup.story[m_resizing->beat].seconds =
                    std::clamp(std::round((time - start) / 100) / 10, 0.1, Beat::longestSeconds);
            },
            m_resizing->gesture);
        m_session.showStoryAt(start);
    } else {
        m_session.showStoryAt(std::clamp(time, 0.0, m_story->durationMs() - 1));
    }
}

void StoryStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_resizing.reset();
    update();
}

} // namespace skinsmith
