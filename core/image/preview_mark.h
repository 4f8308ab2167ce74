#pragma once

#include <QImage>

namespace skinsmith {

/// Written into every picture that Skinsmith derives from a skin.
constexpr const char* previewMark = "Skinsmith preview";

/// With that mark, and a checksum of its pixels that shows whether somebody paints on it later.
QImage sealed(QImage picture);

/// Whether the file has that mark, and so is no skin.
bool isExportedPicture(const QString& path);

/// Whether writing there would lose nothing: there is no file, an empty one, or one with that mark that
/// nobody has painted on.
bool isFreeForPicture(const QString& path);

} // namespace skinsmith
