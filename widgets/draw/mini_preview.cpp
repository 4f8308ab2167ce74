#include "widgets/draw/mini_preview.h"

#include "core/render/frame_pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace skinsmith {

MiniPreview::MiniPreview(DrawSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Preview"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_clock.start();
    m_nextStep.setSingleShot(true);
    m_nextStep.setTimerType(Qt::PreciseTimer);
    connect(&m_nextStep, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&session.documents, &DocumentManager::changed, this, &MiniPreview::refresh);
    connect(&session.documents.player(), &Player::frameChanged, this, &MiniPreview::refresh);
    connect(&session.documents.player(), &Player::settingsChanged, this, &MiniPreview::refresh);
    connect(&session, &DrawSession::painted, this, qOverload<>(&QWidget::update));
    follow(session, &DrawSession::changed, this, [this] { refresh(); });
}

FrameRef MiniPreview::shownFrame() const {
    const Player& player = m_session.documents.player();
    const Clip& clip = m_session.documents.skin().clips[player.frame().clip];
    if (player.reducedMotion()) {
        return player.frame();
    }
    return FrameRef{player.frame().clip, clip.stepAt(std::fmod(m_clock.elapsed(), clip.durationMs()))};
}

void MiniPreview::paintEvent(QPaintEvent* /*event*/) {
    const Skin& skin = m_session.documents.skin();
    const FrameRef shown = shownFrame();
    const bool isLive = m_session.isLive() && skin.poolIndexOf(shown) == m_session.frameIndex();
    QPainter painter(this);
    const QRect box = rect().adjusted(1, 1, -1, -1);
    painter.fillRect(rect(), themeColours().border);
    painter.fillRect(box, checkerboard(6, themeColours().dark));
    if (isLive) {
        // Baking at every move of the brush would hold the stroke up.
        painter.drawImage(box, m_session.master()
                                   .picture()
                                   .scaled(box.size() * 4)
                                   .scaled(box.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                           Qt::SmoothTransformation));
    } else {
        painter.drawImage(box, scaledPictureOf(skin.frameAt(shown), box.size() * devicePixelRatioF()));
    }

    if (const Clip& clip = skin.clips[shown.clip];
        clip.stepCount() > 1 && !m_session.documents.player().reducedMotion()) {
        const double remaining =
            clip.startOf(shown.index + 1) - std::fmod(m_clock.elapsed(), clip.durationMs());
        m_nextStep.start(qRound(std::clamp(remaining, 10.0, 1000.0)));
    }
}

void MiniPreview::refresh() {
    const ToolOptions& options = m_session.options.value();
    const bool shows = m_session.documents.skin().contains(m_session.documents.player().frame()) &&
                       options.tool != Tool::Hand && options.showsPreview;
    if (shows) {
        constexpr int room = 88;
        const QSize art = m_session.frame().size();
        const int factor = room / std::max(art.width(), art.height());
        setFixedSize(
            (factor > 0 ? art * factor : art.scaled(art.boundedTo({room, room}), Qt::KeepAspectRatio))
                .expandedTo({1, 1}) +
            QSize(2, 2));
        update();
    }
    setVisible(shows);
}

} // namespace skinsmith
