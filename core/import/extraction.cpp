#include "core/import/extraction.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "core/image/keying.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

std::optional<ChromaKey> keyOf(const QImage& picture, const KeyChoice& choice) {
    if (choice.kind == KeyChoice::Kind::None ||
        (choice.kind == KeyChoice::Kind::Found && hasTransparency(picture))) {
        return std::nullopt;
    }
    std::optional<ChromaKey> key =
        findKey(picture, choice.kind == KeyChoice::Kind::Named ? std::optional(choice.colour) : std::nullopt);
    if (key) {
        key->noise += choice.tolerance;
    }
    return key;
}

Result<FoundPoses> posesOfStrip(const RawClip& clip, const QImage& art, std::optional<int> expected) {
    if (countRuns(art) > limits::stripRuns) {
        return errorIn(
            clip.origin,
            Tr::tr("It falls into too many specks to find poses in. Clean the ground, or name its colour."));
    }
    const Result<FoundPoses, qsizetype> found =
        clip.cuts ? cutPoses(art, *clip.cuts) : findPoses(art, expected);
    return found ? Result<FoundPoses>(*found) : checkPoseCount(clip.origin, found.error()).error();
}

} // namespace

Result<Extracted> extractPoses(const RawClip& clip, const KeyChoice& key, std::optional<int> expected) {
    if (const Status few = checkPoseCount(clip.origin, clip.pictures.size()); !few) {
        return few.error();
    }
    Extracted extracted{clip};
    for (const Animation::Picture& picture : clip.pictures) {
        // For each picture, since a video's ground drifts.
        const std::optional<ChromaKey> found = keyOf(picture.pixels, key);
        const QImage art =
            found ? keyedOut(picture.pixels, *found)
                  : mapPixels(picture.pixels, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; });
        extracted.key = found ? std::optional(found->colour) : extracted.key;
        extracted.hasGround = extracted.hasGround || hasTransparency(art);
        if (clip.isStrip) {
            const Result<FoundPoses> poses = posesOfStrip(clip, art, expected);
            if (!poses) {
                return poses.error();
            }
            extracted.found = *poses;
        } else {
            extracted.found.poses.append(
                {Frame(art), bottomCentreOffset(art.size(), clip.pictures.first().pixels.size())});
        }
    }
    return extracted;
}

Result<QList<Extracted>> extractAll(const QList<RawClip>& clips, const KeyChoice& key,
                                    const std::function<std::optional<int>(const RawClip&)>& expected) {
    QList<Extracted> all;
    qsizetype poses = 0;
    Status status = Done{};
    mapInOrder(
        clips, [&](const RawClip& clip) { return extractPoses(clip, key, expected(clip)); },
        [&](const Result<Extracted>& one) {
            if (one) {
                all.append(*one);
                poses += one->found.poses.size();
            }
            status = one ? checkPoseCount(one->raw.origin, poses) : one.error();
            return static_cast<bool>(status);
        });
    return status ? Result<QList<Extracted>>(all) : status.error();
}

} // namespace skinsmith
