#pragma once

#include "core/model/skin.h"

#include <QMap>

namespace skinsmith {

/// A skin's frames, clips and names while they are being changed, before its format has had its say.
struct Arrangement {
    struct EditedClip : Clip {
        /// Its index in the skin; nothing for a new one.
        std::optional<int> origin;
    };

    explicit Arrangement(const Skin& skin);

    /// Gives the new frame's index.
    int addFrame(const Frame& frame);
    int addCopyOf(int frame);

    /// The skin's own first, in their order.
    QList<Frame> frames;
    /// For each frame that was added as a copy, the one that it copies. A project copies that one's layers.
    QMap<int, int> originals;
    QList<EditedClip> clips;
    SkinIdentity identity;
    std::optional<SpriteKind> kind;
};

/// What a format can hold, beyond pixels and the order of a clip's frames.
enum class Ability {
    FrameCount,
    Links,
    FrameRate,
    FrameDurations,
    Playback,
    HoldPlayback,
    Fallback,
    Poster,
    Clips,
    Variants,
    Metadata,
    PackageMetadata,
    Kind
};

} // namespace skinsmith
