#pragma once

#include <QImage>

namespace skinsmith {

/// Like encodeFor(), for pixels that were read from the file `source` and then edited. If the format is the
/// same, it keeps what else that file has: its colour profile, its notes, and the 16 bits of each pixel that
/// is unchanged.
QByteArray encodeInPlaceOf(const QString& source, const QString& path, const QImage& image);

} // namespace skinsmith
