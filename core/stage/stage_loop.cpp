#include "core/stage/stage_loop.h"

#include <cmath>

namespace skinsmith {

namespace {

/// How far from a whole number of its own loops the sprite is after that long, in its frames.
double framesAdrift(const MapSprite& sprite, double timeMs) {
    const double loops = timeMs / 1000 * sprite.fps / sprite.frames.size();
    return std::abs(loops - std::max(1.0, std::round(loops))) * sprite.frames.size();
}

} // namespace

QList<StageInstant> stageLoopOf(const MapScenery& scenery, const Clip& clip) {
    constexpr double longestMs = 6000;
    constexpr double shortestPictureMs = 20;
    constexpr int mostPictures = 96;
    const QList<MapSprite> moving = scenery.moving();
    const auto driftAfter = [&](int repeats) {
        double drift = 0;
        for (const MapSprite& sprite : moving) {
            drift += framesAdrift(sprite, repeats * clip.durationMs());
        }
        return drift;
    };
    int repeats = 1;
    for (int tried = 2;
         tried * clip.durationMs() <= longestMs && tried * clip.stepCount() <= mostPictures / 2; ++tried) {
        if (driftAfter(tried) < driftAfter(repeats) - 0.01) {
            repeats = tried;
        }
    }

    QList<StageInstant> instants;
    double time = 0;
    for (int turn = 0; turn < repeats * clip.stepCount(); ++turn) {
        const int step = turn % clip.stepCount();
        const double end = time + clip.steps[step].durationMs;
        while (time < end) {
            double next = end;
            if (instants.size() < mostPictures) {
                for (const MapSprite& sprite : moving) {
                    const double change =
                        std::ceil((time + shortestPictureMs) / 1000 * sprite.fps) / sprite.fps * 1000;
                    if (change <= end - shortestPictureMs) {
                        next = std::min(next, change);
                    }
                }
            }
            instants.append({time, next - time, step});
            time = next;
        }
    }
    return instants;
}

} // namespace skinsmith
