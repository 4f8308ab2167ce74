#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

namespace skinsmith {

struct SheetMatch {
    SheetFit fit = SheetFit::Unrelated;
    /// How many rows of cells it has, if it can be cut.
    int rows = 0;
};

/// Compares an image with the atlas. A picture that merely has an atlas's proportions is unrelated.
SheetMatch matchSheet(const QImage& sheet, const AtlasLayout& layout);

} // namespace skinsmith
