#pragma once

#include "core/contracts/contract.h"
#include "core/formats/skin_finder.h"
#include "core/model/finding.h"
#include "core/model/skin.h"

namespace skinsmith {

/// A skin, the contract that it is held against, and what that found.
struct Inspection {
    Skin skin;
    Contract contract;
    Findings findings;

    /// Whether the contract's anchor and bounds are in this frame's pixels.
    bool fitsGeometry(FrameRef frame) const {
        return !skin.isSprite() && skin.isCutIntoCells() && skin.frameAt(frame).size() == contract.atlas.cell;
    }

    /// Where the frame should stand: on the contract's anchor, or a cut-out on its bottom centre.
    std::optional<QPointF> anchorOf(FrameRef frame) const;

    /// Whether the pixel rules looked at this clip, so that having no findings means something.
    bool judges(int clip) const {
        return skin.isCutIntoCells() && skin.clips[clip].role != Clip::Role::Foreign;
    }

    /// The errors that the contract says keep a skin from loading.
    Findings runtimeRefusals() const;

    /// For a skin with no frames: the findings that explain it, each naming its file in full.
    Error whyUnopened() const;
};

/// What only the user can say about Flatland3 art.
struct SpriteHints {
    /// The game's item and NPC YAML.
    QString contentPath;
    /// Makes a bare image a cell of this kind.
    std::optional<SpriteKind> kind;
};

/// Reads and validates. The contract is `chosen`, else the sidecar's, else the one that the format implies.
/// Bad input is never an error here: it is a finding.
Inspection inspect(const SkinLocation& location, const std::optional<Contract>& chosen = std::nullopt,
                   const SpriteHints& hints = {});

/// The same for a skin that has been read but not cut.
Inspection inspectAsRead(Skin skin, const std::optional<Contract>& chosen);

/// That of its sidecar, or of its catalog's, or else the one that its format implies.
Contract usualContractOf(const Skin& skin);

/// Whether the contract is for this kind of skin. One that was chosen for another skin applies only then.
bool isContractFor(const Contract& contract, const Skin& skin);

/// Holds a skin that is already in memory against another contract.
Inspection inspect(const Skin& skin, const Contract& contract);

/// For work that needs pixels: fails unless `path` is one skin of which something decodes.
Result<Inspection> openSkin(const QString& path, const std::optional<Contract>& chosen = std::nullopt);

} // namespace skinsmith
