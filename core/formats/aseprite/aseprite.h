#pragma once

#include "core/base/read_failure.h"
#include "core/formats/layered/layered_art.h"
#include "core/formats/layered/tagged_frames.h"

namespace skinsmith {

/// A `.aseprite` or `.ase` file, as Aseprite draws it.
ReadResult<TaggedFrames> decodeAseprite(const QByteArray& bytes);

/// The same with its layers, the hidden ones too.
ReadResult<LayeredArt> decodeAsepriteLayers(const QByteArray& bytes);

bool isAsepriteName(const QString& path);

} // namespace skinsmith
