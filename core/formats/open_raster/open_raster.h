#pragma once

#include "core/base/read_failure.h"
#include "core/formats/layered/layered_art.h"
#include "core/model/project.h"

namespace skinsmith {

/// OpenRaster, the layered format that Krita, GIMP and MyPaint share. In memory, such a picture is a project
/// of one frame whose cell is the whole canvas.
QByteArray encodeOpenRaster(const Project& picture);
/// The layers, from the entries of its zip. The merged picture is not read.
ReadResult<LayeredArt> decodeOpenRaster(const FileSet& files);

} // namespace skinsmith
