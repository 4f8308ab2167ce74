#pragma once

#include "core/import/raw_art.h"

namespace skinsmith {

/// A picture, an animation, a video, a layered file or a JSON sheet. A lone picture is taken for a strip.
Result<RawArt> readOneFile(const QString& path);

/// One picture, upright and with any layers merged; of an animation, the first.
Result<QImage> readDrawing(const QString& path);

/// By its headers alone. A file that is past a limit of its own is never decoded.
qint64 pixelsInSource(const QString& path);

/// Whether a file of that name is read when its folder is imported.
bool isSourceName(const QString& name);

} // namespace skinsmith
