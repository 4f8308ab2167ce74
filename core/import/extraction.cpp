#include "core/import/extraction.h"

#include "core/image/keying.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

std::optional<ChromaKey> keyOf(const QImage& picture, const KeyChoice& choice) {
    if (choice.kind == KeyChoice::Kind::None ||
        (choice.kind == KeyChoice::Kind::Found && hasTransparency(picture))) {
        return std::nullopt;
    }
    return findKey(picture,
                   choice.kind == KeyChoice::Kind::Named ? std::optional(choice.colour) : std::nullopt);
}

} // namespace

Extracted extractPoses(const RawClip& clip, const KeyChoice& key, std::optional<int> expected) {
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
            extracted.found = clip.cuts ? cutPoses(art, *clip.cuts) : findPoses(art, expected);
        } else {
            extracted.found.poses.append(
                {Frame(art), bottomCentreOffset(art.size(), clip.pictures.first().pixels.size())});
        }
    }
    return extracted;
}

} // namespace skinsmith
