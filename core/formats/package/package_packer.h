#pragma once

#include "core/formats/skin_format.h"

namespace skinsmith {

Result<SkinFiles> packStrips(const Inspection& inspection, const Arrangement& arrangement);

} // namespace skinsmith
