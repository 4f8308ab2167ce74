#pragma once

#include "core/formats/draft.h"

namespace skinsmith {

Draft draftAtlas(const Inspection& source, ImageFormat format);

/// The skin's own sheet, or else its clips laid out in the contract's rows. The draft notes what does not
/// fit.
QImage sheetOf(const Inspection& source, Draft& draft);
/// The keys of a package's manifest whose meaning an atlas's layout carries.
QStringList packageStructureKeys(const Skin& skin);

} // namespace skinsmith
