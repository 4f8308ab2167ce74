#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The art on a ground whose colour changes only slowly, as paper's does in uneven light. It is what lies
/// within sharp edges, however faint. Nothing if the ground is too rough for that. `page` is where to look.
std::optional<QImage> cutFromPaper(const QImage& picture,
                                   const std::optional<PixelMask>& page = std::nullopt);

} // namespace skinsmith
