#pragma once

#include "core/import/raw_art.h"

namespace skinsmith {

/// A picture, an animation, or one of Aseprite's files. A lone picture is taken for a strip.
Result<RawArt> readOneFile(const QString& path);

/// By its headers alone. A file that is past a limit of its own is never decoded.
qint64 pixelsInSource(const QString& path);

/// Whether a file of that name is read when its folder is imported.
bool isSourceName(const QString& name);

} // namespace skinsmith
