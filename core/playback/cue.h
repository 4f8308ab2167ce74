#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

namespace skinsmith {

struct PlayRules {
    /// Off, the clip plays once and stops on its last frame.
    bool loops = true;
    /// Whether a `once` clip goes on to its fallback, and a `hold` clip stays on its last frame.
    bool asDeclared = true;
    /// Plays as this client does: a slowed resting clip, to which any other returns after its
    /// repeats. Declared animations are not affected.
    std::optional<ClientTiming> client;
};

/// What shows at one instant.
struct Cue {
    FrameRef frame;
    /// The place within that clip, in the clip's own durations.
    double clipTimeMs = 0;
    bool finished = false;
};

/// A function of elapsed time alone, so late or missed ticks cannot make playback drift.
Cue cueAt(const Skin& skin, int clip, const PlayRules& rules, double elapsedMs);

/// Whether playback ends on this clip's last frame.
bool stopsAtEnd(const Clip& clip, const PlayRules& rules);

/// The elapsed time at which a clip first reaches `clipTimeMs`.
double elapsedAt(const Skin& skin, int clip, double clipTimeMs, const PlayRules& rules);

} // namespace skinsmith
