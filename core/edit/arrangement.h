#pragma once

#include "core/edit/document.h"
#include "core/formats/skin_files.h"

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

    /// The skin's own first, in their order.
    QList<Frame> frames;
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

/// Why the clip lacks the ability; nothing when it has it.
std::optional<QString> whyFixed(const Inspection& inspection, int clip, Ability ability);

/// Why a frame's pixels cannot be changed.
std::optional<QString> whyUneditable(const Skin& skin, int frame);

/// The files that would hold the arrangement. Whatever it leaves as it was keeps its text and its pixels.
Result<SkinFiles> pack(const Inspection& inspection, const Arrangement& arrangement);

/// Runs `edit` on the whole and on the clip, if that has the ability, and makes the result one undo step.
Status rearrange(Document& document, int clip, Ability ability, const QString& text,
                 const std::function<void(Arrangement&, Clip&)>& edit);

} // namespace skinsmith
