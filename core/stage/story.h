#pragma once

#include "core/model/skin.h"
#include "core/stage/stage_setup.h"

namespace skinsmith {

/// A story as one skin acts it.
class ActedStory {
public:
    struct Moment {
        int beat = 0;
        FrameRef frame;
        /// How far its walks have taken the character to the right. No walk takes it past the scene's place
        /// for it, where the props begin.
        double travel = 0;
        bool isWalking = false;

        bool operator==(const Moment&) const = default;
    };

    /// It fails if the skin lacks a beat's clip, or the story is past the limit on its length.
    static Result<ActedStory> of(const StageSetup& setup, const Skin& skin);

    double startOf(int beat) const { return beat < m_parts.size() ? m_parts[beat].startMs : durationMs(); }
    double durationMs() const { return m_parts.isEmpty() ? 0 : m_parts.last().endMs; }
    /// As the skin names it, which the beat may not.
    QString clipNameOf(int beat) const { return m_parts[beat].clip.name(); }
    Moment at(double timeMs) const;
    /// When each picture starts. A walk gets one at least every `stepMs`, so that it glides.
    QList<double> pictureTimes(double stepMs) const;

private:
    struct Part {
        int index = 0;
        Clip clip;
        double startMs = 0;
        double endMs = 0;
        double from = 0;
        double to = 0;
    };

    QList<Part> m_parts;
};

/// With that moment's prop and words, and facing the way that it walks.
StageSetup setupDuring(StageSetup setup, const ActedStory::Moment& moment);

} // namespace skinsmith
