#pragma once

#include "core/base/read_failure.h"
#include "core/model/project.h"

namespace skinsmith {

/// OpenRaster, the layered format that Krita, GIMP and MyPaint share. In memory, such a picture is a project
/// of one frame whose cell is the whole canvas.
QByteArray encodeOpenRaster(const Project& picture);
/// A blend mode that Skinsmith lacks becomes Normal, and is named in `remarks`.
ReadResult<Project> decodeOpenRaster(const QByteArray& bytes, QStringList& remarks);
ReadResult<Project> decodeOpenRaster(const FileSet& files, QStringList& remarks);

} // namespace skinsmith
