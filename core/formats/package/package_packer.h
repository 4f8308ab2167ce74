#pragma once

#include "core/formats/skin_format.h"
#include "core/model/inspection.h"

namespace skinsmith {

Result<SkinFiles> packStrips(const Inspection& inspection, const Skin& art);

} // namespace skinsmith
