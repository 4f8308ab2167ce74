#include "core/playback/cue.h"

#include <cmath>

namespace skinsmith {
namespace {

constexpr int restingClip = 0;

Cue looping(const Skin& skin, int clip, double timeMs) {
    const double clipTime = std::fmod(timeMs, skin.clips[clip].durationMs());
    return {{clip, skin.clips[clip].stepAt(clipTime)}, clipTime};
}

} // namespace

Cue cueAt(const Skin& skin, int clip, const PlayRules& rules, double elapsedMs) {
    const double duration = skin.clips[clip].durationMs();
    if (rules.client) {
        const double activeMs = clip == restingClip ? 0 : duration * rules.client->repeats;
        return elapsedMs < activeMs
                   ? looping(skin, clip, elapsedMs)
                   : looping(skin, restingClip, (elapsedMs - activeMs) / rules.client->restSlowdown);
    }
    if (rules.loops || elapsedMs < duration) {
        return looping(skin, clip, elapsedMs);
    }
    return {{clip, skin.clips[clip].stepCount() - 1}, duration, true};
}

double elapsedAt(int clip, double clipTimeMs, const PlayRules& rules) {
    return rules.client && clip == restingClip ? clipTimeMs * rules.client->restSlowdown : clipTimeMs;
}

} // namespace skinsmith
