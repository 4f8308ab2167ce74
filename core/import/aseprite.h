#pragma once

#include "core/base/read_failure.h"
#include "core/import/layered_art.h"
#include "core/import/tagged_frames.h"

namespace skinsmith {

/// A `.aseprite` or `.ase` file, as Aseprite draws it.
ReadResult<TaggedFrames> decodeAseprite(const QByteArray& bytes);

/// The same with its layers, the hidden ones too.
ReadResult<LayeredArt> decodeAsepriteLayers(const QByteArray& bytes);

/// The file itself and, for a JSON export, each image that its pixels may be read from.
QStringList filesOfAsepriteSource(const QString& path);

/// The JSON export of Aseprite or TexturePacker, as a hash or an array.
Result<TaggedFrames> readAsepriteSheet(const QString& jsonPath);

} // namespace skinsmith
