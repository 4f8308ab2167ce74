#pragma once

#include "core/formats/skin_files.h"

namespace skinsmith {

/// Decodes `file`, named from the skin's folder, as its sheet; or records why it cannot.
void readSheet(Skin& skin, const QString& file, const SkinFiles& held = {});

/// The file's stem, or its folder's name when nearly every skin has a file of that stem.
QString nameOnDisk(const QString& entryPath);

/// Reads an image that has no manifest, without cutting it.
Skin readBareImage(const QString& path, const SkinFiles& held = {});

} // namespace skinsmith
