#include "core/playback/player.h"

#include <chrono>

namespace skinsmith {
namespace {

double steadyClockMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

} // namespace

Player::Player(QObject* parent) : Player(steadyClockMs, parent) {}

Player::Player(Clock clock, QObject* parent) : QObject(parent), m_clock(std::move(clock)) {
    constexpr std::chrono::milliseconds displayFrame(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(displayFrame);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
}

void Player::setSkin(const Skin& skin, std::optional<FrameRef> wanted) {
    const QString selected = m_skin.hasFrames() ? m_skin.clips[frame().clip].name() : QString();
    // Only the timing is needed. A handle on the pixels would make each stroke copy the whole sheet.
    m_skin = {.clips = skin.clips};
    m_isStill = skin.isStill();
    const std::optional<int> sameClip = skin.findClip(selected);
    FrameRef kept{sameClip.value_or(0), sameClip ? frame().index : 0};
    if (!skin.contains(kept) && sameClip) {
        kept.index = skin.clips[kept.clip].stepCount() - 1;
    }
    if (m_reducedMotion && !sameClip && skin.hasFrames()) {
        kept.index = skin.clips[kept.clip].poster;
    }
    if (wanted && skin.contains(*wanted)) {
        kept = *wanted;
    }
    m_cue = {kept, skin.hasFrames() ? skin.clips[kept.clip].startOf(kept.index) : 0};
    restartFromCue();
    if (!canPlay()) {
        m_timer.stop();
    }
}

int Player::sideBySideStep(int clip) const {
    if (m_reducedMotion) {
        return m_skin.clips[clip].poster;
    }
    const double slowdown = elapsedAt(m_skin, clip, 1, m_rules);
    return cueAt(m_skin, clip, {.asDeclared = false}, m_sideBySideMs / slowdown).frame.index;
}

void Player::selectClip(int clip) {
    if (!m_skin.contains({clip, 0})) {
        return;
    }
    const bool ranOut = m_cue.finished;
    const int step = m_reducedMotion ? m_skin.clips[clip].poster : 0;
    show({{clip, step}, m_skin.clips[clip].startOf(step)});
    restartFromCue();
    if (ranOut) {
        setPlaying(true);
    }
}

void Player::selectFrame(FrameRef frame) {
    if (m_skin.contains(frame)) {
        setPlaying(false);
        show({frame, m_skin.clips[frame.clip].startOf(frame.index)});
    }
}

void Player::scrubTo(double clipTimeMs) {
    if (!m_skin.hasFrames()) {
        return;
    }
    setPlaying(false);
    const Clip& clip = m_skin.clips[frame().clip];
    show({{frame().clip, clip.stepAt(clipTimeMs)}, std::clamp(clipTimeMs, 0.0, clip.durationMs())});
}

void Player::stepBy(int steps) {
    if (!m_skin.hasFrames()) {
        return;
    }
    const int count = m_skin.clips[frame().clip].stepCount();
    // From a spare cell, back is the last frame and forward is the first.
    const int from = frame().index < count ? frame().index : count - (steps > 0 ? 1 : 0);
    selectFrame({frame().clip, (((from + steps) % count) + count) % count});
}

void Player::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && !canPlay())) {
        return;
    }
    if (playing) {
        const Clip& clip = m_skin.clips[frame().clip];
        if (frame().index >= clip.stepCount() - (stopsAtEnd(clip, m_rules) ? 1 : 0)) {
            show({{frame().clip, 0}});
        }
        restartFromCue();
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit settingsChanged();
}

void Player::setSpeed(double speed) {
    tick();
    m_speed = speed;
    emit settingsChanged();
}

void Player::setRules(const PlayRules& rules) {
    m_rules = rules;
    restartFromCue();
    emit settingsChanged();
}

void Player::setReducedMotion(bool reduced) {
    m_reducedMotion = reduced;
    if (reduced) {
        m_timer.stop();
        selectClip(frame().clip);
    }
    emit settingsChanged();
}

void Player::tick() {
    if (!isPlaying()) {
        return;
    }
    const double now = m_clock();
    const double passed = (now - std::exchange(m_lastTickMs, now)) * m_speed;
    m_elapsedMs += passed;
    m_sideBySideMs += passed;
    show(cueAt(m_skin, m_startClip, m_rules, m_elapsedMs));
    if (m_cue.finished) {
        setPlaying(false);
    }
}

void Player::show(const Cue& cue) {
    const bool isNewFrame = cue.frame != m_cue.frame;
    m_cue = cue;
    if (isNewFrame) {
        emit frameChanged();
    }
    emit timeChanged();
}

void Player::restartFromCue() {
    m_startClip = frame().clip;
    m_elapsedMs = elapsedAt(m_skin, m_startClip, m_cue.clipTimeMs, m_rules);
    m_lastTickMs = m_clock();
}

} // namespace skinsmith
