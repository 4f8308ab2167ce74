#pragma once

#include "core/base/names.h"
#include "core/reduce/face.h"

namespace skinsmith {

enum class Crop { Head, Body };

constexpr Names<Crop, 2> cropNames{{{Crop::Head, "head"}, {Crop::Body, "body"}}};

/// The square of the frame that shows the head, with some shoulder. Nothing if that would be nearly all of
/// the figure.
std::optional<QRectF> headSquareOf(const Frame& frame, const Face& face);

} // namespace skinsmith
