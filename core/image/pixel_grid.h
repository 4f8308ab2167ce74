#pragma once

#include <QImage>

#include <optional>

namespace skinsmith {

/// Pixel art that has been enlarged by any factor, and perhaps blurred or drawn unevenly, as an image model
/// draws it.

/// The side of one of the art's own pixels; nothing if the picture shows no grid.
std::optional<double> pixelPitchOf(const QImage& picture);

/// One pixel for each square of the grid, solid or clear. The grid's lines follow the art's edges where those
/// drift.
QImage snappedToGrid(const QImage& picture, double pitch);

} // namespace skinsmith
