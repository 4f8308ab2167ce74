#pragma once

#include "core/data/data_node.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

/// Sets the keys of the texts that differ, and removes those that were emptied. Only the name's key varies.
void setChangedIdentity(DataNode& manifest, const SkinIdentity& before, const SkinIdentity& after,
                        const QString& nameKey);

/// The manifest's text stays as it is unless its meaning changed.
void putManifest(SkinFiles& files, const Skin& skin, const DataNode& manifest);

bool hasSameFrames(const Clip& one, const Clip& other);

} // namespace skinsmith
