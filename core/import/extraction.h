#pragma once

#include "core/image/ground.h"
#include "core/image/keying.h"
#include "core/import/clutter.h"
#include "core/import/pose_finder.h"
#include "core/import/raw_art.h"

#include <functional>

namespace skinsmith {

/// A raw clip's poses, free of their ground.
struct Extracted {
    RawClip raw;
    FoundPoses found;
    std::optional<QRgb> key;
    /// The colour between its panels.
    std::optional<QRgb> gutter;
    /// Whether that colour is in it at all.
    bool hasGround = false;
    ClearedPicture::Ground ground = ClearedPicture::Ground::Clear;
    /// These two are for a strip: what was not taken for the character, and all that was.
    QList<Clutter> clutter;
    QImage art;
};

/// `expected` is how many poses a strip should have.
Result<Extracted> extractPoses(const RawClip& clip, const KeyChoice& key, std::optional<int> expected);

QString panelsRemark();

/// The same for each clip, across the cores. It fails if they have too many poses between them.
Result<QList<Extracted>> extractAll(const QList<RawClip>& clips, const KeyChoice& key,
                                    const std::function<std::optional<int>(const RawClip&)>& expected);

} // namespace skinsmith
