#pragma once

#include "core/formats/skin_format.h"

namespace skinsmith {

Result<SkinFiles> packPetIdentity(const Skin& skin, const SkinIdentity& identity);
/// Frames that no clip has any more leave the sheet, and the rest close up in their order.
Result<SkinFiles> packGrid(const Inspection& inspection, const Arrangement& arrangement);

} // namespace skinsmith
