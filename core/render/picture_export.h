#pragma once

#include "core/support/result.h"

#include <QImage>
#include <QStringList>

namespace skinsmith {

/// Writes a picture made from skins as a PNG that isExportedPicture() recognises.
/// It refuses to replace any of `protectedFiles`.
Status exportPicture(const QString& path, const QImage& picture, const QStringList& protectedFiles);

/// Whether Skinsmith made this file, so that replacing it loses nobody's work.
bool isExportedPicture(const QString& path);

} // namespace skinsmith
