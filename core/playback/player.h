#pragma once

#include "core/playback/cue.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace skinsmith {

/// The one selection and the one clock behind every view. While paused it runs no timer.
class Player : public QObject {
    Q_OBJECT

public:
    /// Milliseconds since any fixed instant.
    using Clock = std::function<double()>;

    explicit Player(QObject* parent = nullptr);
    explicit Player(Clock clock, QObject* parent = nullptr);

    /// Goes to `wanted`, or keeps the selected clip and frame, if the new skin has them.
    void setSkin(const Skin& skin, std::optional<FrameRef> wanted = std::nullopt);

    FrameRef frame() const { return m_cue.frame; }
    double clipTimeMs() const { return m_cue.clipTimeMs; }
    /// The step that a clip shows when all of them loop side by side.
    int sideBySideStep(int clip) const;

    /// The time that they have been looping for.
    double sideBySideMs() const { return m_sideBySideMs; }

    /// Goes to the clip's start, or its poster under reduced motion, and plays on unless the user paused.
    void selectClip(int clip);
    /// Each of these three also pauses playback.
    void selectFrame(FrameRef frame);
    void scrubTo(double clipTimeMs);
    void stepBy(int steps);

    bool isPlaying() const { return m_timer.isActive(); }
    bool canPlay() const { return m_skin.hasFrames() && !m_isStill && !m_reducedMotion; }
    void setPlaying(bool playing);

    double speed() const { return m_speed; }
    void setSpeed(double speed);
    const PlayRules& rules() const { return m_rules; }
    void setRules(const PlayRules& rules);
    bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool reduced);

    /// Catches up with the clock. The timer calls it while playing.
    void tick();

signals:
    void frameChanged();
    /// The playhead or the side-by-side clock moved, perhaps within one frame.
    void timeChanged();
    /// Playing, speed, rules or reduced motion.
    void settingsChanged();

private:
    void show(const Cue& cue);
    /// Makes the present cue the point that playback counts from.
    void restartFromCue();

    Clock m_clock;
    QTimer m_timer;
    Skin m_skin;
    bool m_isStill = false;
    Cue m_cue;
    PlayRules m_rules;
    double m_speed = 1;
    bool m_reducedMotion = false;

    int m_startClip = 0;
    double m_elapsedMs = 0;
    double m_sideBySideMs = 0;
    double m_lastTickMs = 0;
};

} // namespace skinsmith
