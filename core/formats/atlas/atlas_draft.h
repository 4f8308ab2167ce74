#pragma once

#include "core/formats/draft.h"

namespace skinsmith {

Draft draftAtlas(const Inspection& source, ImageFormat format);

/// The skin's own sheet, or else its clips laid out in the contract's rows. The draft notes what does not
/// fit.
QImage sheetOf(const Inspection& source, Draft& draft);
/// The rows of the atlas that a skin with no sheet gets. They include those of version 2 if it has their
/// clips and the contract takes them.
QList<ClipSpec> rowsFor(const Skin& skin, const AtlasLayout& layout);
/// The first variant that has the row's name.
std::optional<int> clipForRow(const Skin& skin, const ClipSpec& row);

/// The keys of a package's manifest whose meaning an atlas's layout carries.
QStringList packageStructureKeys(const Skin& skin);

} // namespace skinsmith
