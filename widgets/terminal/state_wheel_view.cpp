#include "widgets/terminal/state_wheel_view.h"

#include "core/render/half_blocks.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace skinsmith {
namespace {

constexpr QSize stateCard(68, 76);

} // namespace

StateWheelView::StateWheelView(DocumentManager& documents, AgentSession& session, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_session(session) {
    setAccessibleName(tr("State wheel"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 300);
    connect(&session, &AgentSession::changed, this, qOverload<>(&QWidget::update));
    connect(&documents.player(), &Player::timeChanged, this, [this] {
        if (isVisible() && framesShown() != m_painted) {
            update();
        }
    });
}

QRect StateWheelView::boxOf(AgentState state) const {
    const double angle = 2 * std::numbers::pi * static_cast<int>(state) / agentStateNames.size();
    QRect box(QPoint(), stateCard);
    box.moveCenter(rect().center() + (QPointF(std::sin(angle), -std::cos(angle)) * radius()).toPoint());
    return box;
}

void StateWheelView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    painter.fillRect(rect(), colours.ground);
    m_painted = framesShown();
    if (m_painted.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.border, 2));
    painter.drawEllipse(QPointF(rect().center()), radius(), radius());
    for (const auto& [state, name] : agentStateNames) {
        const QRect box = boxOf(state);
        const bool isMissing = !runtimeClip(m_documents.skin(), name);
        const QColor outline = state != m_session.chosenState() ? colours.border : colours.accent;
        drawCard(painter, box, state == m_session.state() ? colours.selection : colours.raised, outline, 10);
        painter.setOpacity(isMissing ? 0.35 : 1);
        painter.drawImage(QRect(box.x() + 10, box.y() + 6, 48, 48),
                          terminalPixelsOf(m_documents.skin().frameAt(m_painted[static_cast<int>(state)])));
        painter.setOpacity(1);
        QFont label = smaller(font());
        label.setStrikeOut(isMissing);
        label.setUnderline(hasFocus() && state == m_session.chosenState());
        drawElided(painter, box.adjusted(2, 54, -2, -2), name, label,
                   isMissing ? colours.quietText : colours.text, Qt::AlignHCenter);
    }
    QRect hub(0, 0, qRound(2 * radius()) - stateCard.width() - 20, 110);
    hub.moveCenter(rect().center());
    painter.setFont(font());
    painter.setPen(colours.text);
    painter.drawText(hub, Qt::AlignCenter | Qt::TextWordWrap, m_session.explanation());
}

void StateWheelView::mousePressEvent(QMouseEvent* event) {
    for (const Named<AgentState>& entry : agentStateNames) {
        if (boxOf(entry.value).contains(event->pos())) {
            m_session.choose(entry.value);
        }
    }
}

void StateWheelView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const size_t step = event->key() == Qt::Key_Right ? 1 : agentStateNames.size() - 1;
    m_session.choose(
        agentStateNames.at((static_cast<size_t>(m_session.chosenState()) + step) % agentStateNames.size())
            .value);
}

double StateWheelView::radius() const {
    return std::min({(width() - stateCard.width()) / 2.0, (height() - stateCard.height()) / 2.0, 170.0}) - 4;
}

QList<FrameRef> StateWheelView::framesShown() const {
    QList<FrameRef> frames;
    for (const Named<AgentState>& entry : agentStateNames) {
        if (m_documents.hasSkin()) {
            const int clip = resolveState(m_documents.skin(), entry.value, m_session.tier()).clip;
            frames.append({clip, m_documents.player().sideBySideStep(clip)});
        }
    }
    return frames;
}

} // namespace skinsmith
