#pragma once

#include <QString>

namespace skinsmith {

/// Written into every picture that Skinsmith derives from a skin.
constexpr const char* previewMark = "Skinsmith preview";

/// Whether the file has that mark: it is then no skin, and replacing it loses nobody's work.
bool isExportedPicture(const QString& path);

/// Whether writing there would lose nothing: there is no file, an empty one, or one with that mark.
bool isFreeForPicture(const QString& path);

} // namespace skinsmith
