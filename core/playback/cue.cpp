#include "core/playback/cue.h"

#include "core/playback/state_wheel.h"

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
    const Clip& own = skin.clips[clip];
    const double duration = own.durationMs();
    if (rules.client && !own.isDeclared) {
        const double activeMs = clip == restingClip ? 0 : duration * rules.client->repeats;
        if (elapsedMs < activeMs) {
            return looping(skin, clip, elapsedMs);
        }
        return looping(skin, restingClip, (elapsedMs - activeMs) / elapsedAt(skin, restingClip, 1, rules));
    }
    if (elapsedMs >= duration && stopsAtEnd(own, rules)) {
        return {{clip, own.stepCount() - 1}, duration, true};
    }
    if (elapsedMs >= duration && rules.asDeclared && own.playback == Playback::Once) {
        const int next = runtimeClip(skin, own.fallback).value_or(restingClip);
        // There is only one hop: a fallback that does not loop holds its last frame.
        const bool loops = skin.clips[next].playback == Playback::Loop;
        return cueAt(skin, next, {.loops = loops, .asDeclared = false, .client = rules.client},
                     own.isDeclared ? elapsedMs : elapsedMs - duration);
    }
    return looping(skin, clip, elapsedMs);
}

bool stopsAtEnd(const Clip& clip, const PlayRules& rules) {
    return (!rules.client || clip.isDeclared) &&
           (!rules.loops || (rules.asDeclared && clip.playback == Playback::Hold));
}

double elapsedAt(const Skin& skin, int clip, double clipTimeMs, const PlayRules& rules) {
    const bool isSlowed =
        rules.client && clip == restingClip && skin.hasFrames() && !skin.clips[clip].isDeclared;
    return isSlowed ? clipTimeMs * rules.client->restSlowdown : clipTimeMs;
}

} // namespace skinsmith
