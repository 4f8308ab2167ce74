#include "core/stage/smoothing.h"

#include "core/base/cores.h"
#include "core/image/mesh_warp.h"
#include "core/image/resample.h"
#include "core/match/in_between.h"
#include "core/render/frame_pictures.h"

namespace skinsmith {

namespace {

/// 25 pictures a second, which a GIF can hold exactly.
constexpr double pictureMs = 40;
/// A pose that is held for longer stays still first. A slower glide would look like melting.
constexpr double longestGlideMs = 240;

struct Picture {
    /// Nothing for the step's own frame.
    std::optional<Frame> frame;
    double durationMs = 0;
};

QList<Picture> picturesOf(const Skin& skin, FrameRef step) {
    const Clip& clip = skin.clips[step.clip];
    const double durationMs = clip.steps[step.index].durationMs;
    const Frame& first = skin.frameAt(step);
    const Frame& second = skin.frameAt({step.clip, (step.index + 1) % clip.stepCount()});
    const double glideMs = std::min(durationMs, longestGlideMs);
    const int parts = qRound(glideMs / pictureMs);
    const bool isLast = step.index + 1 == clip.stepCount() && clip.playback != Playback::Loop;
    if (parts < 2 || isLast || first.size() != second.size() || first.pixels() == second.pixels() ||
        std::min(first.metrics().solid.count, second.metrics().solid.count) == 0) {
        return {{std::nullopt, durationMs}};
    }
    const InBetween way(first, second);
    if (way.areTooDifferent()) {
        return {{std::nullopt, durationMs}};
    }
    QList<Picture> pictures{{std::nullopt, durationMs - glideMs + (glideMs / parts)}};
    for (int part = 1; part < parts; ++part) {
        const InBetween::Bend bend = way.at(1.0 * part / parts);
        const Frame& nearer = bend.isOfSecond ? second : first;
        const Texture texture =
            nearer.size().height() <= largestPixelArt ? Texture::PixelArt : textureOf({nearer});
        pictures.append({Frame(bent(
                             nearer.pixels(), [&](QPointF point) { return bend.lattice.map(point); },
                             nearer.size(), texture)),
                         glideMs / parts});
    }
    return pictures;
}

} // namespace

Inspection withInBetweens(Inspection inspection, const QList<int>& clips) {
    const Skin old = inspection.skin;
    Skin& skin = inspection.skin;
    QList<FrameRef> steps;
    for (const int clip : clips) {
        if (old.clips[clip].role != Clip::Role::Animation || !old.clips[clip].stepNames.isEmpty()) {
            continue;
        }
        skin.clips[clip].steps.clear();
        skin.clips[clip].spareCells.clear();
        for (int index = 0; index < old.clips[clip].stepCount(); ++index) {
            steps.append({clip, index});
        }
    }
    const QList<QList<Picture>> made =
        mapAcrossCores(steps, [&](FrameRef step) { return picturesOf(old, step); });
    for (qsizetype index = 0; index < steps.size(); ++index) {
        Clip& clip = skin.clips[steps[index].clip];
        const int own = old.poolIndexOf(steps[index]);
        if (steps[index].index == old.clips[steps[index].clip].poster) {
            clip.poster = clip.stepCount();
        }
        for (const Picture& picture : made[index]) {
            clip.steps.append(
                {picture.frame ? static_cast<int>(skin.frames.size()) : own, picture.durationMs});
            if (picture.frame) {
                skin.frames.append(*picture.frame);
                skin.places.append(old.places.value(own));
            }
        }
    }
    return inspection;
}

} // namespace skinsmith
