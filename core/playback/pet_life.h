#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

namespace skinsmith {

/// What a pet on a desktop shows at each moment. Times are in milliseconds since any fixed instant.
class PetLife {
public:
    /// What it is doing goes on, if the skin still has that clip.
    void setSkin(const Skin& skin, const Contract& contract);
    const Skin& skin() const { return m_skin; }

    /// As often as the runtime would, and then it rests.
    void play(int clip, double nowMs);
    /// A greeting, work, a question, a failure, more work and a success, one after another.
    void playDay(double nowMs);
    /// For a while, so that the artist sees a stroke where it was made.
    void showEdited(int poolIndex, double nowMs);

    /// It runs for as long as it is moved, toward the right for a positive `across`.
    void move(double across, double nowMs);
    /// `offset` is from the pet's middle, in the cell's pixels.
    void seePointer(QPointF offset, double nowMs);

    FrameRef frameAt(double nowMs) const;

private:
    struct Turn {
        int clip = 0;
        double lengthMs = 0;
        /// For a still pose.
        std::optional<int> step;
    };

    std::optional<int> clipActing(const QString& action) const;
    Turn turnOf(int clip) const;

    Skin m_skin;
    QList<ClipSpec> m_specs;
    ClientTiming m_timing;
    QList<Turn> m_turns;
    double m_startMs = 0;
    std::optional<QPointF> m_pointer;
    std::optional<double> m_pointerMovedMs;
};

} // namespace skinsmith
