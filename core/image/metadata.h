#pragma once

#include <QByteArray>

namespace skinsmith {

/// A picture's file without what its camera or generator noted in it, such as a place or a prompt. Its
/// pixels, its colours, which way up it is and a PNG's credits stay. Any other file comes back as it is.
QByteArray withoutMetadata(const QByteArray& file);

} // namespace skinsmith
