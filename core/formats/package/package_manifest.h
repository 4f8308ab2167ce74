#pragma once

#include "core/formats/manifest_checker.h"
#include "core/formats/package/package.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Reads the keys of a `skin.json` in Skinsmith's dialect. resources/schemas has the same as a JSON Schema.
void readOwnManifest(const DataNode& root, Skin& skin, Package& package, ManifestChecker& check);

} // namespace skinsmith
