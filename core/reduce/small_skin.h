#pragma once

#include "core/packaging/conversion.h"
#include "core/reduce/framing.h"

namespace skinsmith {

enum class SmallTarget { Avatar, Npc };

struct SmallSkinOptions {
    SmallTarget target = SmallTarget::Avatar;
    /// When it is not set: the head for an avatar, and the body for an NPC.
    std::optional<Crop> crop;
    /// For an NPC.
    int cellSize = 64;
    bool snapsPixels = false;
};

/// A 24×24 avatar or a Flatland3 NPC, still in memory.
struct SmallSkin {
    SmallTarget target = SmallTarget::Avatar;
    /// Its clips are named after states or modes, and each has one rate.
    Skin skin;
    /// What was done, and what was left out.
    QStringList remarks;
};

/// From a skin, or from a drawing that was opened as a still. A puppet acts the clips that it lacks.
Result<SmallSkin> shrinkSkin(const BakedProject& given, const SmallSkinOptions& options);

/// Writes an avatar's folder, or adds an NPC's sheet to a catalog. The request's own target plays no part.
Outcome writeSmallSkin(const Skin& source, const SmallSkin& small, const ConversionRequest& request);

/// What that would leave out, a line each.
QStringList lossesOfShrinking(const Skin& source, const SmallSkin& small, const SkinIdentity& identity = {});

} // namespace skinsmith
