#pragma once

#include "core/import/pose_finder.h"
#include "core/import/raw_art.h"

namespace skinsmith {

struct KeyChoice {
    enum class Kind { Found, Named, None };

    Kind kind = Kind::Found;
    QRgb colour = 0;

    bool operator==(const KeyChoice&) const = default;
};

/// A raw clip's poses, free of their ground.
struct Extracted {
    RawClip raw;
    FoundPoses found;
    std::optional<QRgb> key;
    /// Whether that colour is in it at all.
    bool hasGround = false;
};

/// `expected` is how many poses a strip should have.
Extracted extractPoses(const RawClip& clip, const KeyChoice& key, std::optional<int> expected);

} // namespace skinsmith
