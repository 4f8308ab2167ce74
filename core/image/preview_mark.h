#pragma once

#include <QString>

namespace skinsmith {

/// Written into every picture that Skinsmith derives from a skin.
constexpr const char* previewMark = "Skinsmith preview";

/// Whether the file has that mark: it is then no skin, and replacing it loses nobody's work.
bool isExportedPicture(const QString& path);

/// Whether the file is a picture with transparency and no such mark, as a skin's art is.
bool looksLikeSkinArt(const QString& path);

} // namespace skinsmith
