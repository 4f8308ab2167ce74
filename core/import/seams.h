#pragma once

#include <QImage>

namespace skinsmith {

/// Erases the web of fine grey lines that a painted checkerboard leaves when only its squares are removed.
/// Gives whether there was one.
bool eraseSeams(QImage& strip);

} // namespace skinsmith
