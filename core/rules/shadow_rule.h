#pragma once

#include "core/image/frame.h"
#include "core/model/fault.h"

namespace skinsmith {

std::optional<Fault> checkShadow(const Frame& frame);

} // namespace skinsmith
