#include "core/formats/pet/pet_packer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/draft.h"
#include "core/formats/manifest_edits.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"

#include <QSet>

namespace skinsmith {

namespace {

/// The old indices of the frames that stay, in order.
QList<int> keptFrames(const Skin& art, bool dropsBlanks) {
    QSet<int> kept;
    for (const Clip& clip : art.clips) {
        for (const Step& step : clip.steps) {
            // In a grid of several rows, blanks that nothing plays only fill up the last.
            const bool isPadding = dropsBlanks && clip.role == Clip::Role::Leftovers &&
                                   art.frames[step.frame].metrics().visible.count == 0;
            if (!isPadding) {
                kept.insert(step.frame);
            }
        }
    }
    QList<int> frames = kept.values();
    std::ranges::sort(frames);
    return frames;
}

DataNode animationData(const Clip& clip, const Clip* before, DataNode node, const QList<int>& kept) {
    QList<qsizetype> indices;
    std::ranges::transform(clip.steps, std::back_inserter(indices),
                           [&](const Step& step) { return kept.indexOf(step.frame); });
    node.set("frames", dataOf(indices));
    if (before == nullptr || before->fps() != clip.fps()) {
        node.set("fps", dataOf(clip.fps()));
    }
    if (before == nullptr || before->playback != clip.playback) {
        node.set("loop", dataOf(clip.playback == Playback::Loop));
    }
    const auto fallbackOf = [](const Clip& of) {
        return of.fallback.isEmpty() ? DeclaredAnimation().fallback : of.fallback;
    };
    if (fallbackOf(clip) != fallbackOf(before != nullptr ? *before : Clip())) {
        node.set("fallback", dataOf(fallbackOf(clip)));
    }
    return node;
}

bool playsAlike(const Clip& one, const Clip& other) {
    return one.id == other.id && hasSameFrames(one, other) && one.durationsMs() == other.durationsMs() &&
           one.playback == other.playback && one.fallback == other.fallback;
}

/// Each keeps its place and its unknown keys. A default animation is declared only once it is changed.
DataNode animationsData(const Skin& skin, const Skin& art, const DataNode& old, const QList<int>& kept,
                        bool hasDefaults) {
    QList<std::pair<qsizetype, DataNode>> placed;
    for (const Clip& clip : art.clips) {
        const Clip* before = clip.origin ? &skin.clips[*clip.origin] : nullptr;
        const bool isDefault =
            hasDefaults && before != nullptr && !before->isDeclared && playsAlike(clip, *before);
        if (clip.role == Clip::Role::Leftovers || isDefault) {
            continue;
        }
        const DataNode* node = before != nullptr ? old.member(before->id) : nullptr;
        placed.append({node != nullptr ? node - old.children.constData() : old.children.size(),
                       animationData(clip, node != nullptr ? before : nullptr,
                                     node != nullptr ? *node : dataMap({}), kept)});
        placed.last().second.key = clip.id;
    }
    std::ranges::stable_sort(placed, {}, &std::pair<qsizetype, DataNode>::first);
    DataNode animations = dataMap({});
    std::ranges::transform(placed, std::back_inserter(animations.children),
                           &std::pair<qsizetype, DataNode>::second);
    return animations;
}

} // namespace

SkinFiles withPetIdentity(SkinFiles files, const Skin& skin, const SkinIdentity& identity) {
    DataNode manifest = manifestDataOf(skin);
    setChangedIdentity(manifest, skin.identity, identity, "displayName");
    putManifest(files, skin, manifest);
    return files;
}

Result<SkinFiles> packGrid(const Inspection& inspection, Skin art) {
    const Skin& skin = inspection.skin;
    if (std::ranges::equal(skin.clips, art.clips, playsAlike)) {
        return withPetIdentity(withFramesRepainted(skin, art), skin, art.identity);
    }
    for (Clip& clip : art.clips) {
        if (!clip.origin || !playsAlike(clip, skin.clips[*clip.origin])) {
            clip.steps = atOneRate(clip.steps).steps;
        }
    }
    const QSize cell = skin.frameSize;
    const bool isOneRow = skin.sheet->pixels.height() == cell.height();
    // Default animations count cells, and need the whole atlas, so no cell may move or go.
    const bool hasDefaults = hasDefaultAnimations(skin, inspection.contract.atlas);
    QList<int> kept = hasDefaults ? QList<int>(art.frames.size()) : keptFrames(art, !isOneRow);
    if (hasDefaults) {
        std::iota(kept.begin(), kept.end(), 0);
    }
    const auto count = static_cast<int>(kept.size());
    const int columns = isOneRow ? count : skin.sheet->pixels.width() / cell.width();
    const int rows = (count + columns - 1) / columns;
    if (columns * rows > FrameGrid::mostFrames ||
        std::max(columns * cell.width(), rows * cell.height()) > limits::imageSide) {
        return Error{formatText(Tr::tr("The sheet is full: it holds at most %1 frames, and %2 px a side."),
                                FrameGrid::mostFrames, limits::imageSide)};
    }
    QImage sheet = blankImage({columns * cell.width(), rows * cell.height()});
    for (int index = 0; index < count; ++index) {
        copyPixels(sheet, {index % columns * cell.width(), index / columns * cell.height()},
                   art.frames[kept[index]].pixels());
    }
    SkinFiles files = filesOf(skin);
    files.setImage(skin.sheet->file, sheet);

    DataNode manifest = manifestDataOf(skin);
    const auto mapAt = [&](const char* key) {
        const DataNode* node = manifest.member(key);
        return node != nullptr && node->kind == DataNode::Kind::Map ? *node : dataMap({});
    };
    DataNode grid = mapAt("frame");
    for (const auto& [key, value] : {std::pair("width", cell.width()),
                                     {"height", cell.height()},
                                     {"columns", columns},
                                     {"rows", rows}}) {
        grid.set(key, dataOf(value));
    }
    manifest.set("frame", grid);
    manifest.set("animations", animationsData(skin, art, mapAt("animations"), kept, hasDefaults));
    setChangedIdentity(manifest, skin.identity, art.identity, "displayName");
    putManifest(files, skin, manifest);
    return files;
}

} // namespace skinsmith
