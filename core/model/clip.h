#pragma once

#include "core/base/names.h"

#include <QList>

#include <optional>

namespace skinsmith {

enum class Playback { Loop, Once, Hold };

constexpr Names<Playback, 3> playbackNames{
    {{Playback::Loop, "loop"}, {Playback::Once, "once"}, {Playback::Hold, "hold"}}};

struct Step {
    int frame = 0; ///< An index into the skin's frames. Steps that share one are linked.
    double durationMs = 0;

    bool operator==(const Step&) const = default;
};

/// An atlas cell after its row's last frame.
struct SpareCell {
    int column = 0;
    int frame = 0;
    /// Set when the format gives the cell a use, such as "neutral". It may then hold art.
    QString purpose;

    bool operator==(const SpareCell&) const = default;
};

/// An atlas row, a package action, an avatar animation or a sprite mode. It has at least one step.
struct Clip {
    enum class Role {
        Animation,
        /// Frames that nothing plays, kept reachable. Only their hidden colour is judged.
        Leftovers,
        /// Rows that the contract does not know, or a strip of the wrong size: shown, but never judged.
        Foreign,
    };

    QString id;
    /// Tells apart clips with one id.
    QString variant;
    /// Whether there are such others, so that its name needs the variant.
    bool hasSiblings = false;
    QStringList aliases;
    /// The image that its frames are cut from.
    QString file;
    Role role = Role::Animation;
    QList<Step> steps;
    /// For a row of separate poses, such as the directions, which is no animation.
    QStringList stepNames;
    Playback playback = Playback::Loop;
    /// What follows a `once` clip; the skin's first clip when empty.
    QString fallback;
    /// It comes from a manifest's `animations`. It plays at its own rate under any client's timing, and its
    /// fallback has been running since it began.
    bool isDeclared = false;
    /// The step that stands for the clip under reduced motion.
    int poster = 0;
    QList<SpareCell> spareCells;
    /// In a skin that is being stored: which of the clips of the skin that was read it is. Nothing for a new
    /// one.
    std::optional<int> origin;

    QString name() const { return hasSiblings ? id + '.' + variant : id; }
    bool answersTo(const QString& wanted) const;
    int stepCount() const { return static_cast<int>(steps.size()); }
    const SpareCell* spareCellAt(int column) const;

    QList<double> durationsMs() const;
    double durationMs() const { return startOf(stepCount()); }
    /// By its first step, to three decimals.
    double fps() const { return qRound64(1e6 / steps.first().durationMs) / 1000.0; }
    double startOf(int step) const;
    /// The step that shows at a time, which is clamped to the clip.
    int stepAt(double timeMs) const;
};

struct EvenSteps {
    QList<Step> steps;
    bool wasRounded = false;
};

/// For a format with one rate, in which a frame is held by listing it again.
EvenSteps atOneRate(const QList<Step>& steps);

} // namespace skinsmith
