#pragma once

#include "core/contracts/rule.h"

namespace skinsmith {

namespace rule {
extern const Rule packageAssumed;
} // namespace rule

} // namespace skinsmith
