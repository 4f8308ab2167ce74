#include "core/formats/package/strip_cutter.h"

#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_manifest.h"
#include "core/image/pixels.h"

namespace skinsmith {
namespace {

/// For a strip of the wrong size: the count that makes it play best.
int playableFrameCount(const Strip& strip, const AtlasLayout& layout) {
    const QSize size = strip.image->pixels.size();
    if (size.height() == layout.cell.height() && size.width() % layout.cell.width() == 0) {
        return size.width() / layout.cell.width();
    }
    const ClipSpec* spec = layout.clipNamed(strip.action);
    const int count =
        strip.durationsMs.isEmpty() && spec != nullptr ? spec->frameCount() : frameCountOf(strip, layout);
    return std::min({count, size.width(), FrameGrid::mostFrames});
}

QList<double> durationsOf(const Strip& strip, const ClipSpec* spec, int count) {
    constexpr double usualMs = 125;
    QList<double> durations =
        strip.durationsMs.isEmpty() && spec != nullptr ? spec->durationsMs : strip.durationsMs;
    if (durations.size() != count) {
        durations.fill(durations.isEmpty() ? usualMs : std::ranges::min(durations), count);
    }
    return durations;
}

} // namespace

int frameCountOf(const Strip& strip, const AtlasLayout& layout) {
    if (!strip.durationsMs.isEmpty()) {
        return static_cast<int>(strip.durationsMs.size());
    }
    return std::max(1, qRound(static_cast<double>(strip.image->pixels.width()) / layout.cell.width()));
}

bool fitsLayout(const Strip& strip, const AtlasLayout& layout) {
    const int count = frameCountOf(strip, layout);
    return count <= layout.longestStrip() &&
           strip.image->pixels.size() == QSize(count * layout.cell.width(), layout.cell.height());
}

Skin cutStrips(Skin skin, const AtlasLayout& layout) {
    QList<Strip> strips = packageOf(skin)->strips;
    strips.removeIf([](const Strip& strip) { return !strip.image; });
    std::ranges::stable_sort(strips, {}, [&](const Strip& strip) {
        return std::ranges::find(layout.clips, strip.action, &ClipSpec::action) - layout.clips.begin();
    });
    skin.frameSize = layout.cell;
    skin.frames.clear();
    skin.places.clear();
    skin.clips.clear();
    for (const Strip& strip : std::as_const(strips)) {
        const ClipSpec* spec = layout.clipNamed(strip.action);
        const int count = playableFrameCount(strip, layout);
        Clip clip{.id = strip.action,
                  .variant = strip.variant,
                  .hasSiblings = std::ranges::count(strips, strip.action, &Strip::action) > 1,
                  .aliases =
                      spec != nullptr && spec->id != strip.action ? QStringList{spec->id} : QStringList(),
                  .file = strip.file,
                  .role = fitsLayout(strip, layout) ? Clip::Role::Animation : Clip::Role::Foreign,
                  .playback = strip.playback,
                  .poster = std::min(strip.poster, count - 1)};
        const QImage& pixels = strip.image->pixels;
        for (const double duration : durationsOf(strip, spec, count)) {
            const QRect cell(pixels.width() * clip.stepCount() / count, 0, pixels.width() / count,
                             pixels.height());
            clip.steps.append({static_cast<int>(skin.frames.size()), duration});
            skin.frames.emplaceBack(sharedCrop(pixels, cell));
            skin.places.append({strip.file, cell.topLeft()});
        }
        skin.clips.append(clip);
    }
    return skin;
}

} // namespace skinsmith
