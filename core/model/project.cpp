#include "core/model/project.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace skinsmith {

namespace {

template <typename Item>
int nextIdIn(const QList<Item>& items) {
    return items.isEmpty() ? 1 : std::ranges::max_element(items, {}, &Item::id)->id + 1;
}

bool isWithinLimits(const Placement& placement) {
    return placement.scale >= 1.0 / limits::placementScale && placement.scale <= limits::placementScale &&
           std::max(std::abs(placement.offset.x()), std::abs(placement.offset.y())) <=
               limits::placementOffset;
}

} // namespace

const Layer* Project::layer(int id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

Layer* Project::writableLayer(int id) {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

QList<int> Project::layersWithin(int id) const {
    QList<int> ids;
    for (const Layer& each : layers) {
        if (holdsForOrAround(each.id, [=](const Layer& outer) { return outer.id == id; })) {
            ids.append(each.id);
        }
    }
    return ids;
}

bool Project::holdsForOrAround(int id, const std::function<bool(const Layer&)>& test) const {
    const Layer* found = layer(id);
    return found != nullptr && (test(*found) || holdsForOrAround(found->parent, test));
}

int Project::framesChangedIn(const Project& other) const {
    const auto isRedrawn = [&](const CelUse& use) {
        return cels.value(use.cel) != other.cels.value(use.cel);
    };
    int count = 0;
    for (const auto& [id, frame] : frames.asKeyValueRange()) {
        if (other.frames.value(id, frame) != frame || std::ranges::any_of(frame.cels, isRedrawn)) {
            ++count;
        }
    }
    return count;
}

int Project::usesOf(int cel) const {
    qsizetype uses = 0;
    for (const ProjectFrame& frame : frames) {
        uses += std::ranges::count(frame.cels, cel, &CelUse::cel);
    }
    return static_cast<int>(uses);
}

qsizetype Project::sourceBytesBeyond(const Project& other) const {
    qsizetype bytes = 0;
    for (const ProjectClip& clip : clips) {
        const auto theirs = std::ranges::find(other.clips, clip.id, &ProjectClip::id);
        const bool isShared = clip.source && theirs != other.clips.end() && theirs->source &&
                              theirs->source->pictures.first().sharesDataWith(clip.source->pictures.first());
        if (!clip.source || isShared) {
            continue;
        }
        for (const StoredImage& picture : clip.source->pictures) {
            bytes += picture.bytes();
        }
    }
    return bytes;
}

int Project::addLayer(Layer added, int below) {
    const qsizetype index = std::ranges::find(layers, below, &Layer::id) - layers.begin();
    added.id = nextIdIn(layers);
    added.parent = index < layers.size() ? layers[index].parent : 0;
    layers.insert(std::min(index + 1, layers.size()), added);
    return added.id;
}

int Project::addCel(const Cel& cel) {
    return cels.insert(cels.isEmpty() ? 1 : cels.lastKey() + 1, cel).key();
}

int Project::addFrame(const ProjectFrame& frame) {
    // A frame that was deleted keeps its id, or a new one would take over its file.
    const int lastStored = origin && !origin->frameIds.isEmpty() ? std::ranges::max(origin->frameIds) : 0;
    return frames.insert(std::max(frames.isEmpty() ? 0 : frames.lastKey(), lastStored) + 1, frame).key();
}

ProjectFrame Project::copyOf(int frame) {
    ProjectFrame copy = frames.value(frame);
    for (CelUse& use : copy.cels) {
        if (usesOf(use.cel) == 1) {
            use.cel = addCel(cels.value(use.cel));
        }
    }
    return copy;
}

int Project::nextClipId() const {
    const int lastStored = origin && !origin->clipIds.isEmpty() ? std::ranges::max(origin->clipIds) : 0;
    return std::max(nextIdIn(clips), lastStored + 1);
}

void Project::removeUnused() {
    QSet<int> played;
    for (const ProjectClip& clip : std::as_const(clips)) {
        for (const Step& step : clip.steps) {
            played.insert(step.frame);
        }
        for (const SpareCell& spare : clip.spareCells) {
            played.insert(spare.frame);
        }
    }
    frames.removeIf([&](const auto& frame) { return !played.contains(frame.key()); });
    QSet<int> shown;
    for (const ProjectFrame& frame : std::as_const(frames)) {
        for (const CelUse& use : frame.cels) {
            shown.insert(use.cel);
        }
    }
    for (const Layer& each : std::as_const(layers)) {
        shown += QSet(each.drawings.begin(), each.drawings.end());
    }
    cels.removeIf([&](const auto& cel) { return !shown.contains(cel.key()); });
}

std::optional<QString> whyPastLimits(const Project& project) {
    const bool hasLongClip = std::ranges::any_of(
        project.clips, [](const ProjectClip& clip) { return clip.steps.size() > limits::projectFrames; });
    if (project.layers.size() > limits::projectLayers || project.frames.size() > limits::projectFrames ||
        project.clips.size() > limits::projectClips || project.cels.size() > limits::projectCels ||
        hasLongClip) {
        return formatText(Tr::tr("A project holds at most %1 layers, %2 clips, %3 frames and %4 cels."),
                          limits::projectLayers, limits::projectClips, limits::projectFrames,
                          limits::projectCels);
    }
    qint64 pixels = 0;
    for (const Cel& cel : project.cels) {
        pixels += qint64{cel.rect().width()} * cel.rect().height();
    }
    if (pixels > limits::projectPixels) {
        return formatText(Tr::tr("A project’s cels hold at most %1 million pixels."),
                          limits::projectPixels / 1'000'000);
    }
    for (const ProjectFrame& frame : project.frames) {
        const QSizeF master = QSizeF(project.cell) / frame.placement.scale;
        if (!isWithinLimits(frame.placement) || master.width() * master.height() > limits::imagePixels ||
            !std::ranges::all_of(frame.cels, isWithinLimits, &CelUse::placement)) {
            return formatText(Tr::tr("Art in a project can be scaled at most %1 times up or down, and moved "
                                     "at most %2 pixels."),
                              limits::placementScale, limits::placementOffset);
        }
    }
    return whyTooManyBakedPixels(project.frames.size(), project.cell);
}

std::optional<QString> whyTooManyBakedPixels(qsizetype frames, QSize cell) {
    if (frames * cell.width() * cell.height() <= limits::projectBakedPixels) {
        return std::nullopt;
    }
    return formatText(Tr::tr("A project holds at most %1 frames of %2, and this has %3."),
                      limits::projectBakedPixels / cell.width() / cell.height(), cell, frames);
}

} // namespace skinsmith
