#pragma once

#include "core/base/result.h"
#include "core/formats/layered/tagged_frames.h"

namespace skinsmith {

/// The JSON export of Aseprite or TexturePacker, as a hash or an array, or for Phaser or Pixi, with all its
/// pages.
Result<TaggedFrames> readPackedSheet(const QString& jsonPath);

/// The file itself and, for such an export, each image that its pixels may be read from.
QStringList filesOfPackedSheet(const QString& path);

} // namespace skinsmith
