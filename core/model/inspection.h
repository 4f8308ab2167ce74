#pragma once

#include "core/contracts/contract.h"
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

} // namespace skinsmith
