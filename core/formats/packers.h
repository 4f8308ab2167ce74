#pragma once

#include "core/data/data_node.h"
#include "core/edit/arrangement.h"

namespace skinsmith {

/// How each format holds an arrangement. whyFixed() has kept out what it cannot.

Result<SkinFiles> packPetIdentity(const Skin& skin, const SkinIdentity& identity);

/// Frames that no clip has any more leave the sheet, and the rest close up in their order.
Result<SkinFiles> packGrid(const Inspection& inspection, const Arrangement& arrangement);

Result<SkinFiles> packStrips(const Inspection& inspection, const Arrangement& arrangement);

/// No file is renamed, and a new frame takes the first conventional name that is free.
Result<SkinFiles> packSprite(const Skin& skin, const Arrangement& arrangement);

/// Sets the keys of the texts that differ, and removes those that were emptied. Only the name's key varies.
void setChangedIdentity(DataNode& manifest, const SkinIdentity& before, const SkinIdentity& after,
                        const QString& nameKey);

/// The manifest's text stays as it is unless its meaning changed.
void putManifest(SkinFiles& files, const Skin& skin, const DataNode& manifest);

bool hasSameFrames(const Clip& one, const Clip& other);

} // namespace skinsmith
