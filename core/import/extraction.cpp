#include "core/import/extraction.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "core/image/loose_heads.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

bool isOnPaper(const ClearedPicture& cleared) {
    constexpr int darkestPaper = 170;
    const bool isPale = cleared.key && !isSaturated({*cleared.key}) && qGray(*cleared.key) > darkestPaper;
    return cleared.ground == ClearedPicture::Ground::Paper ||
           (cleared.ground == ClearedPicture::Ground::Flat && isPale);
}

Result<FoundPoses> posesOfStrip(Extracted& extracted, std::optional<int> expected) {
    const RawClip& clip = extracted.raw;
    const QImage& art = extracted.art;
    if (countRuns(art) > limits::stripRuns) {
        return errorIn(
            clip.origin,
            Tr::tr(
                "It falls into too many specks to find poses in. Clean the background, or name its colour."));
    }
    extracted.clutter = eraseClutter(extracted.art, clip.keptClutter);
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
        const ClearedPicture cleared = clearGround(picture.pixels, key);
        QImage art = withStrokes(cleared.art, picture.pixels, clip.strokes);
        // On a key colour, a head that floats is meant to. On paper, it is a gap in the line.
        if (isOnPaper(cleared)) {
            joinLooseHeads(art);
        }
        if (cleared.key) {
            extracted.key = cleared.key;
        }
        extracted.ground = cleared.ground;
        extracted.gutter = cleared.gutter;
        extracted.hasGround = extracted.hasGround || hasTransparency(art);
        if (clip.isStrip) {
            extracted.art = withGapsClicked(art, picture.pixels, clip.gapClicks);
            const Result<FoundPoses> poses = posesOfStrip(extracted, expected);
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
    std::optional<Error> trouble;
    mapInOrder(
        clips, [&](const RawClip& clip) { return extractPoses(clip, key, expected(clip)); },
        [&](const Result<Extracted>& one) {
            if (one) {
                all.append(*one);
                all.last().art = {};
                poses += one->found.poses.size();
            }
            if (const Status status = one ? checkPoseCount(one->raw.origin, poses) : one.error(); !status) {
                trouble = status.error();
            }
            return !trouble;
        });
    return trouble ? *trouble : Result<QList<Extracted>>(all);
}

QString panelsRemark() {
    return Tr::tr("Left out: the frames and captions between the panels.");
}

} // namespace skinsmith
