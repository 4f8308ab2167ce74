#pragma once

#include "core/contracts/contract.h"
#include "core/formats/package/package.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Gives a package a clip for each strip that decoded: the contract's actions first, in its order.
Skin cutStrips(Skin skin, const AtlasLayout& layout);

/// How many frames a decoded strip has, by its durations or else by its width.
int frameCountOf(const Strip& strip, const AtlasLayout& layout);

/// Whether a decoded strip is that many cells side by side, and no more than a row of them.
bool fitsLayout(const Strip& strip, const AtlasLayout& layout);

} // namespace skinsmith
